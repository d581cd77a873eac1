package dev.parlor.app.window.lobby;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.parlor.app.lobby.GameFamily;
import dev.parlor.app.plugin.GameSearch;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.window.widgets.Announcer;
import dev.parlor.app.window.widgets.ScrollColumn;
import dev.parlor.app.window.widgets.TitleBar;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.ContainerOrderFocusTraversalPolicy;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.UIManager;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Every game by family, under a field that searches their names. */
final class GameBrowser extends JPanel {
  private static final int TILE_WIDTH = 150;
  private static final int MOST_COLUMNS = 8;
  private static final int MARGIN = 16;

  private final TileActions actions;
  private final JTextField search = new JTextField(22);
  private final JLabel summary = Widgets.label(" ");
  private final ScrollColumn grid = new ScrollColumn(new FamilyLayout());
  private final Map<InstalledGame, SmallTile> tiles = new HashMap<>();
  private List<InstalledGame> games = List.of();
  private List<Shelf> shelves = List.of();
  private @Nullable SmallTile current;

  GameBrowser(TileActions actions, Runnable leave) {
    super(new BorderLayout());
    this.actions = actions;
    setOpaque(false);
    grid.setOpaque(false);
    JPanel head = new JPanel(new MigLayout("insets 4 6 4 6", "[][grow, fill][]", "[fill]"));
    head.add(Widgets.button("browser.back", LobbyPage.TEXTS.get("back"), leave));
    head.add(new TitleBar(LobbyPage.TEXTS.get("browser.title"), 120), "wmin 0");
    head.add(Widgets.named(search, "lobby.search", LobbyPage.TEXTS.get("search")));
    JPanel foot = new JPanel(new MigLayout("insets 4 10 0 10", "[grow, fill]"));
    foot.add(summary, "wmin 0");
    add(head, BorderLayout.NORTH);
    add(grid.scrolling());
    add(foot, BorderLayout.SOUTH);

    search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, LobbyPage.TEXTS.get("search"));
    search.putClientProperty(FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY, "never");
    search.getDocument().addDocumentListener(new SearchListener());
    search.addActionListener(event -> firstResult().ifPresent(tile -> tile.doClick(0)));
    Widgets.onOwnKey(
        search, KeyEvent.VK_DOWN, () -> firstTile().ifPresent(SmallTile::requestFocusInWindow));
    Widgets.onKey(this, KeyEvent.VK_ESCAPE, leave);
    ArrowKeys.install(grid, search::requestFocusInWindow);
    grid.setFocusTraversalPolicyProvider(true);
    grid.setFocusTraversalPolicy(new OneTabStop());
  }

  /** Shows these games, as far as they match the search. */
  void show(List<InstalledGame> installed) {
    games = installed;
    tiles.clear();
    filter();
  }

  /** Starts afresh, with the focus in the search field. */
  void reset() {
    search.setText("");
    search.requestFocusInWindow();
  }

  /** Takes a key that was typed outside the search field. */
  void type(char key) {
    String text = search.getText();
    search.setText(key == '\b' ? text.substring(0, Math.max(0, text.length() - 1)) : text + key);
    search.requestFocusInWindow();
  }

  void focus() {
    (current != null ? current : search).requestFocusInWindow();
  }

  private Optional<SmallTile> firstTile() {
    return shelves.stream().flatMap(shelf -> shelf.tiles().stream()).findFirst();
  }

  private Optional<SmallTile> firstResult() {
    return firstTile().filter(tile -> !search.getText().isBlank());
  }

  private void filter() {
    String typed = search.getText().strip();
    List<GameFamily> families;
    if (typed.isEmpty()) {
      families = GameFamily.of(games);
    } else {
      List<InstalledGame> found = GameSearch.find(games, typed);
      String heading = LobbyPage.TEXTS.get(found.isEmpty() ? "found.none" : "found", found.size());
      families = List.of(new GameFamily(heading, found));
      String best =
          found.isEmpty() ? "" : ". " + LobbyPage.TEXTS.get("found.first", found.get(0).name());
      Announcer.announce(heading + best);
    }
    if (grid.isAncestorOf(KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner())) {
      search.requestFocusInWindow();
    }
    current = null;
    grid.removeAll();
    shelves = families.stream().map(family -> shelf(family, typed)).toList();
    shelves.forEach(shelf -> shelf.addTo(grid));
    summary.setText(
        firstResult()
            .map(tile -> LobbyPage.TEXTS.get("found.first", tile.game().name()))
            .orElse(LobbyPage.TEXTS.get("browser.hint")));
    grid.scrollRectToVisible(new Rectangle());
    grid.revalidate();
    grid.repaint();
  }

  private Shelf shelf(GameFamily family, String typed) {
    List<SmallTile> members = new ArrayList<>();
    for (InstalledGame game : family.games()) {
      SmallTile tile = tiles.computeIfAbsent(game, this::tile);
      tile.setNote(GameSearch.matchedOtherName(game, typed).orElse(""));
      members.add(tile);
    }
    return new Shelf(new ShelfHeading(family.heading(), ""), members);
  }

  private SmallTile tile(InstalledGame game) {
    SmallTile tile = new SmallTile(actions, game, "browse." + game.id());
    String line =
        game.info().summary().isBlank() ? game.name() : game.name() + ": " + game.info().summary();
    tile.getAccessibleContext()
        .setAccessibleDescription((game.info().summary() + " " + game.family()).strip());
    tile.addChangeListener(
        event -> {
          if (tile.getModel().isRollover()) {
            summary.setText(Widgets.plain(line));
          }
        });
    Widgets.onFocus(
        tile,
        () -> {
          current = tile;
          summary.setText(Widgets.plain(line));
        });
    return tile;
  }

  private final class SearchListener implements DocumentListener {
    @Override
    public void insertUpdate(DocumentEvent event) {
      filter();
    }

    @Override
    public void removeUpdate(DocumentEvent event) {
      filter();
    }

    @Override
    public void changedUpdate(DocumentEvent event) {}
  }

  /** Tab passes the tiles in one step, and the arrows move among them. */
  private final class OneTabStop extends ContainerOrderFocusTraversalPolicy {
    private static final long serialVersionUID = 1;

    @Override
    protected boolean accept(Component part) {
      return part.equals(current != null ? current : firstTile().orElse(null));
    }
  }

  private final class FamilyLayout implements LayoutManager {
    private int arrange(BiConsumer<Component, Rectangle> place) {
      int margin = UIScale.scale(MARGIN);
      // Room for the scroll bar is always kept, so that tiles keep their size as a search narrows.
      int width =
          Math.max(
              1, GameBrowser.this.getWidth() - 2 * margin - UIManager.getInt("ScrollBar.width"));
      int columns = Math.max(1, Math.min(MOST_COLUMNS, width / UIScale.scale(TILE_WIDTH)));
      Rectangle area = new Rectangle(margin, margin / 4, width, 0);
      return Shelf.arrange(shelves, area, columns, shelves.size() > 1, place) + margin;
    }

    @Override
    public void layoutContainer(Container parent) {
      arrange(Component::setBounds);
    }

    @Override
    public Dimension preferredLayoutSize(Container parent) {
      return new Dimension(0, arrange((part, bounds) -> {}));
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
      return new Dimension();
    }

    @Override
    public void addLayoutComponent(String name, Component part) {}

    @Override
    public void removeLayoutComponent(Component part) {}
  }
}
