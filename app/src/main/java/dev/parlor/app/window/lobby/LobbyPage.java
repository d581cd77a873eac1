package dev.parlor.app.window.lobby;

import dev.parlor.api.Texts;
import dev.parlor.app.lobby.FirstScreen;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.store.MatchOwners;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.FeltPanel;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Page;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.im.InputContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * The first screen of games, and behind it all the others. It follows the catalog for as long as it
 * is open, and runs none of a game's code on the event thread.
 */
public final class LobbyPage implements Page {
  static final Texts TEXTS = Texts.of(LobbyPage.class);
  private static final int PROBLEMS_SHOWN = 3;
  private static final int AFTER_CLICK_MILLIS = 100;

  private final PageHost host;
  private final Catalog catalog;
  private final BooleanSupplier loaded;
  private final TileActions actions;
  private final JPanel panel = new KeyPanel();
  private final FeltPanel felt = new FeltPanel(new MigLayout("insets 0, gap 0, fill, hidemode 3"));
  private final FirstScreenPanel firstScreen;
  private final JPanel empty = new JPanel(new BorderLayout());
  private final JPanel problemsPanel =
      new JPanel(new MigLayout("insets 6 10 6 8", "[grow, fill][]"));
  private final Paragraph problems = Widgets.wrapped("", 30);
  private final JButton allGames = Widgets.button("lobby.all", "", this::showBrowser);
  private final Runnable catalogListener = this::refreshLater;
  private final KeyEventDispatcher lateKeys = this::catchLateKey;
  private @Nullable GameBrowser browser;
  private List<InstalledGame> games = List.of();
  private FirstScreen shown = FirstScreen.EMPTY;
  private Set<String> open = Set.of();
  private String current;
  private boolean closed;

  /** Makes the lobby. Until the catalog has loaded, it does not say that there are no games. */
  public LobbyPage(PageHost host, BooleanSupplier loaded) {
    this.host = host;
    this.loaded = loaded;
    catalog = host.services().catalog();
    current = host.services().lastGame();
    actions = new TileActions(host, this::choose);
    firstScreen = new FirstScreenPanel(actions);
    felt.add(empty, "pos 0.5al 0.4al");
    felt.add(firstScreen, "grow, push, w 0:0:, h 0:0:");
    panel.add(felt);
    panel.add(footer(), BorderLayout.SOUTH);
    catalog.addListener(catalogListener);
    refresh();
  }

  private JComponent footer() {
    problems.setName("lobby.problems");
    problemsPanel.setBorder(ThemedBevel.raised(0));
    problemsPanel.add(problems);
    JPanel bar = new JPanel(new MigLayout("insets 6, alignx center, hidemode 3"));
    bar.add(Widgets.styled(allGames, "font: bold"), "gapright 24");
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
    if (isPressed(panel)) {
      // Nothing may move between a button's press and its release.
      Timer afterClick = new Timer(AFTER_CLICK_MILLIS, event -> refresh());
      afterClick.setRepeats(false);
      afterClick.start();
      return;
    }
    empty.setVisible(loaded.getAsBoolean() && catalog.games().isEmpty());
    if (empty.isVisible() && empty.getComponentCount() == 0) {
      Paragraph where = Widgets.wrapped(TEXTS.get("empty.text", catalog.folder()), 56);
      where.setName("lobby.empty");
      where.setBorder(Widgets.padding(14, 14));
      empty.add(FeltPanel.card(TEXTS.get("empty.title"), where));
    }
    refreshTiles();
    refreshProblems();
    host.refreshCommands();
  }

  private static boolean isPressed(Component part) {
    if (part instanceof AbstractButton button) {
      return button.getModel().isPressed();
    }
    for (Component child :
        part instanceof Container parent ? parent.getComponents() : new Component[0]) {
      if (child.isVisible() && isPressed(child)) {
        return true;
      }
    }
    return false;
  }

  private void refreshTiles() {
    Set<String> nowOpen = host.services().matches().gamesWithOpenMatch();
    boolean changed = !games.equals(catalog.games()) || !open.equals(nowOpen);
    Component focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    boolean hadFocus = games.isEmpty() || firstScreen.isAncestorOf(focused);
    games = catalog.games();
    open = nowOpen;
    actions.setOpenGames(open);
    FirstScreen next = FirstScreen.of(catalog, actions.player(), open);
    if (changed || !next.all().equals(shown.all())) {
      shown = next;
      firstScreen.show(shown, games.size());
      if (hadFocus && !isBrowsing()) {
        firstScreen.focus(current);
      }
    }
    if (changed && browser != null) {
      browser.show(games);
    }
    allGames.setText(TEXTS.get("all", games.size()));
    allGames.setVisible(games.size() > shown.main().size());
  }

  private void refreshProblems() {
    List<String> lines = new ArrayList<>(catalog.problems());
    for (String id : loaded.getAsBoolean() ? open : Set.<String>of()) {
      // The match of a game that shares its id with an installed one is explained under Plugins.
      if (catalog.find(MatchOwners.plainId(id)).isEmpty()) {
        lines.add(TEXTS.get("orphan", MatchOwners.plainId(id)));
      }
    }
    String first = String.join("\n", lines.subList(0, Math.min(lines.size(), PROBLEMS_SHOWN)));
    int more = lines.size() - PROBLEMS_SHOWN;
    problems.setText(more > 0 ? first + "\n" + TEXTS.get("more", more) : first);
    problemsPanel.setVisible(!lines.isEmpty());
  }

  private boolean isBrowsing() {
    return !firstScreen.isVisible();
  }

  private GameBrowser showBrowser() {
    if (browser == null) {
      browser = new GameBrowser(actions, this::showFirstScreen);
      browser.show(games);
      felt.add(browser, "grow, push, w 0:0:, h 0:0:");
      KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(lateKeys);
    }
    browser.setVisible(true);
    browser.reset();
    firstScreen.setVisible(false);
    felt.revalidate();
    return browser;
  }

  private void showFirstScreen() {
    firstScreen.setVisible(true);
    refreshTiles();
    firstScreen.focus(current);
    if (browser != null) {
      browser.setVisible(false);
    }
  }

  /** Returns the game whose tile last had the focus, which the menus then apply to. */
  public Optional<InstalledGame> game() {
    return catalog.find(current).or(() -> shown.main().stream().findFirst());
  }

  private void choose(InstalledGame game) {
    current = game.id();
    host.refreshCommands();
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
    if (browser != null && isBrowsing()) {
      browser.focus();
    } else if (!firstScreen.focus(current)) {
      panel.transferFocus();
    }
  }

  @Override
  public void setVisibleToPlayer(boolean visible) {
    if (visible) {
      refresh();
    }
  }

  @Override
  public Map<String, String> keys() {
    return Widgets.keys(
        TEXTS, "keys", "arrows", "enter", "letters", "menu", "star", "escape", "tab");
  }

  @Override
  public void close() {
    closed = true;
    catalog.removeListener(catalogListener);
    KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(lateKeys);
  }

  /** Returns whether the key was one that the search takes. */
  private boolean sendToSearch(KeyEvent event) {
    char key = event.getKeyChar();
    boolean plain =
        event.isAltGraphDown()
            || !(event.isAltDown() || event.isControlDown() || event.isMetaDown());
    if (event.getID() != KeyEvent.KEY_TYPED
        || !plain
        || event.getSource() instanceof JTextField
        || games.isEmpty()
        || !(Character.isLetterOrDigit(key) || (key == '\b' && isBrowsing()))) {
      return false;
    }
    (browser != null && isBrowsing() ? browser : showBrowser()).type(key);
    return true;
  }

  /**
   * Letters that arrive together with the first can still go to a tile that the search has just
   * hidden, and Java drops the keys of a hidden component.
   */
  private boolean catchLateKey(KeyEvent event) {
    return isBrowsing() && firstScreen.isAncestorOf(event.getComponent()) && sendToSearch(event);
  }

  /** Sends what is typed anywhere in the lobby to the search. */
  private final class KeyPanel extends JPanel {
    KeyPanel() {
      super(new BorderLayout());
    }

    @Override
    protected boolean processKeyBinding(
        KeyStroke keys, KeyEvent event, int condition, boolean pressed) {
      return (condition == WHEN_ANCESTOR_OF_FOCUSED_COMPONENT && sendToSearch(event))
          || super.processKeyBinding(keys, event, condition, pressed);
    }

    /**
     * The first focus need not wait for an input method to open. Only the search field uses one.
     */
    @Override
    public @Nullable InputContext getInputContext() {
      return browser == null ? null : super.getInputContext();
    }
  }
}
