package dev.parlor.app.window.lobby;

import dev.parlor.api.Texts;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.FeltPanel;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Page;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.ScrollColumn;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.im.InputContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A tile for each installed game. It follows the catalog for as long as it is open. */
public final class LobbyPage implements Page {
  static final Texts TEXTS = Texts.of(LobbyPage.class);
  private static final int PROBLEMS_SHOWN = 3;
  private static final int TILES_PER_BATCH = 12;
  private static final int FIRST_ROW = 3;
  private static final int FIRST_BATCH_MILLIS = 300;
  private static final int BATCH_MILLIS = 60;

  private final PageHost host;
  private final Catalog catalog;
  private final BooleanSupplier loaded;
  private final JPanel panel = new NoInputMethodPanel();
  private final TileGrid layout = new TileGrid();
  private final ScrollColumn grid = new ScrollColumn(layout);
  private final JScrollPane tiles;
  private final JPanel empty = new JPanel(new BorderLayout());
  private final JPanel problemsPanel =
      new JPanel(new MigLayout("insets 6 10 6 8", "[grow, fill][]"));
  private final Paragraph problems = Widgets.wrapped("", 30);
  private final Runnable catalogListener = this::refreshLater;
  private final Timer addTilesTimer = new Timer(BATCH_MILLIS, event -> addMoreTiles());
  private List<InstalledGame> games = List.of();
  private Set<String> open = Set.of();
  private int current;
  private boolean closed;

  /** Makes the lobby. Until the catalog has loaded, it does not say that there are no games. */
  public LobbyPage(PageHost host, BooleanSupplier loaded) {
    this.host = host;
    this.loaded = loaded;
    catalog = host.services().catalog();
    grid.setOpaque(false);
    tiles = grid.scrolling();

    FeltPanel room = new FeltPanel(new MigLayout("insets 0, gap 0, fill, wrap, hidemode 3"));
    room.add(new LobbyTitle(), "growx, h 64:19%:170");
    room.add(tiles, "grow, push, h 0:0:, w 0:0:");
    room.add(empty, "align center top, pushy, gaptop 40");
    panel.add(room);
    panel.add(footer(), BorderLayout.SOUTH);
    Widgets.onKey(grid, KeyEvent.VK_LEFT, () -> focusTile(current - 1));
    Widgets.onKey(grid, KeyEvent.VK_RIGHT, () -> focusTile(current + 1));
    Widgets.onKey(grid, KeyEvent.VK_UP, () -> focusTile(current - layout.columns()));
    Widgets.onKey(grid, KeyEvent.VK_DOWN, () -> focusTile(current + layout.columns()));
    catalog.addListener(catalogListener);
    refresh();
  }

  private JComponent footer() {
    problems.setName("lobby.problems");
    problemsPanel.setBorder(ThemedBevel.raised(0));
    problemsPanel.add(problems);
    JPanel bar = new JPanel(new MigLayout("insets 6, alignx center"));
    for (MenuCommand command :
        List.of(
            MenuCommand.HISTORY,
            MenuCommand.STATISTICS,
            MenuCommand.APPEARANCE,
            MenuCommand.PLUGINS)) {
      bar.add(
          Widgets.button("lobby." + command.id(), command.label(), () -> host.run(command)), "sg");
    }
    JPanel footer = new JPanel(new BorderLayout());
    footer.add(problemsPanel, BorderLayout.NORTH);
    footer.add(bar);
    return footer;
  }

  private void refreshLater() {
    EventQueue.invokeLater(this::refresh);
  }

  /** Shows the games, open matches and problems as they now are. */
  public void refresh() {
    if (closed) {
      return;
    }
    Set<String> nowOpen = host.services().matches().gamesWithOpenMatch();
    empty.setVisible(loaded.getAsBoolean() && catalog.games().isEmpty());
    tiles.setVisible(!empty.isVisible());
    if (empty.isVisible() && empty.getComponentCount() == 0) {
      Paragraph where = Widgets.wrapped(TEXTS.get("empty.text", catalog.folder()), 56);
      where.setName("lobby.empty");
      where.setBorder(Widgets.padding(14, 14));
      empty.add(FeltPanel.card(TEXTS.get("empty.title"), where));
    }
    if (!games.equals(catalog.games()) || !open.equals(nowOpen)) {
      open = nowOpen;
      rebuildTiles();
    }
    List<String> lines = new ArrayList<>(catalog.problems());
    if (loaded.getAsBoolean()) {
      open.stream()
          .filter(id -> catalog.find(id).isEmpty())
          .forEach(id -> lines.add(TEXTS.get("orphan", id)));
    }
    String shown = lines.stream().limit(PROBLEMS_SHOWN).collect(Collectors.joining("\n"));
    int more = lines.size() - PROBLEMS_SHOWN;
    problems.setText(more > 0 ? shown + "\n" + TEXTS.get("more", more) : shown);
    problemsPanel.setVisible(!lines.isEmpty());
    host.refreshCommands();
  }

  private void rebuildTiles() {
    Component focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    boolean hadFocus = games.isEmpty() || (focused != null && grid.isAncestorOf(focused));
    String chosen = game().map(InstalledGame::id).orElse(host.services().lastGame());
    games = catalog.games();
    grid.removeAll();
    current = Math.max(0, games.stream().map(InstalledGame::id).toList().indexOf(chosen));
    addTilesUpTo(games.size() <= TILES_PER_BATCH ? games.size() : FIRST_ROW);
    grid.repaint();
    if (hadFocus) {
      focusTile(current);
    }
  }

  /** Lays so many tiles now, and the rest a few at a time, so that many jars delay nothing. */
  private void addTilesUpTo(int count) {
    while (grid.getComponentCount() < Math.min(count, games.size())) {
      int index = grid.getComponentCount();
      InstalledGame game = games.get(index);
      grid.add(new Tile(host, game, open.contains(game.id()), () -> choose(index)));
    }
    grid.revalidate();
    if (grid.getComponentCount() == games.size()) {
      addTilesTimer.stop();
    } else {
      addTilesTimer.setInitialDelay(FIRST_BATCH_MILLIS);
      addTilesTimer.start();
    }
  }

  private void addMoreTiles() {
    addTilesUpTo(grid.getComponentCount() + TILES_PER_BATCH);
  }

  /** Returns the game whose tile last had the focus, which the menus then apply to. */
  public Optional<InstalledGame> game() {
    return current < games.size() ? Optional.of(games.get(current)) : Optional.empty();
  }

  private void choose(int index) {
    current = index;
    host.refreshCommands();
  }

  private void focusTile(int index) {
    if (index >= 0 && index < games.size()) {
      addTilesUpTo(index + 1);
      ((Tile) grid.getComponent(index)).focus();
    }
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public String title() {
    return "";
  }

  @Override
  public void focus() {
    if (games.isEmpty()) {
      panel.transferFocus();
    }
    focusTile(current);
  }

  @Override
  public void setVisibleToPlayer(boolean visible) {
    if (visible) {
      refresh();
    }
  }

  @Override
  public Map<String, String> keys() {
    return Widgets.keys(TEXTS, "keys", "arrows", "enter", "tab");
  }

  @Override
  public void close() {
    closed = true;
    addTilesTimer.stop();
    catalog.removeListener(catalogListener);
  }

  /**
   * Nothing is typed in the lobby, so its first focus need not wait for an input method to open.
   */
  private static final class NoInputMethodPanel extends JPanel {
    NoInputMethodPanel() {
      super(new BorderLayout());
    }

    @Override
    public @Nullable InputContext getInputContext() {
      return null;
    }
  }
}
