package dev.parlor.app.window.lobby;

import dev.parlor.app.lobby.FirstScreen;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.window.widgets.ScrollColumn;
import dev.parlor.app.window.widgets.Widgets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The lobby's first screen: its title, the main games, and shelves of others. */
final class FirstScreenPanel extends JPanel {
  private final TileActions actions;
  private final MigLayout layout = new MigLayout("insets 0, gap 0, fill, wrap");
  private final LobbyTitle title = new LobbyTitle();
  private final ScrollColumn tiles = new ScrollColumn(new TileGrid());
  private final Map<String, JButton> playButtons = new LinkedHashMap<>();

  FirstScreenPanel(TileActions actions) {
    this.actions = actions;
    setLayout(layout);
    setOpaque(false);
    tiles.setOpaque(false);
    add(title);
    add(tiles.scrolling(), "grow, push, h 0:0:, w 0:0:");
    ArrowKeys.install(tiles, () -> {});
  }

  /** Shows some games, of a number that are installed. */
  void show(FirstScreen games, int installed) {
    tiles.removeAll();
    playButtons.clear();
    boolean few = games.featured().isEmpty() && games.players().isEmpty();
    List<LargeTile> large = new ArrayList<>();
    for (InstalledGame game : games.main()) {
      LargeTile tile = new LargeTile(actions, game, few ? 3 : 2);
      large.add(tile);
      tiles.add(tile);
      playButtons.put(game.id(), tile.playButton());
    }
    List<Shelf> shelves = new ArrayList<>();
    String searchHint = LobbyPage.TEXTS.get("search.hint", installed);
    addShelf(shelves, "shelf.featured", searchHint, games.featured());
    addShelf(shelves, "shelf.players", shelves.isEmpty() ? searchHint : "", games.players());
    tiles.setLayout(few ? new TileGrid() : new FirstScreenLayout(large, shelves));
    int titleShare = 19 - 3 * shelves.size();
    layout.setComponentConstraints(title, "growx, h 56:" + titleShare + "%:170");
    revalidate();
    repaint();
  }

  private void addShelf(
      List<Shelf> shelves, String heading, String aside, List<InstalledGame> games) {
    if (games.isEmpty()) {
      return;
    }
    List<SmallTile> small = new ArrayList<>();
    for (InstalledGame game : games) {
      SmallTile tile = new SmallTile(actions, game, "play." + game.id());
      if (!game.info().summary().isBlank()) {
        tile.setToolTipText(Widgets.plain(game.info().summary()));
      }
      small.add(tile);
      playButtons.put(game.id(), tile);
    }
    Shelf shelf = new Shelf(new ShelfHeading(LobbyPage.TEXTS.get(heading), aside), small);
    shelf.addTo(tiles);
    shelves.add(shelf);
  }

  /** Puts the focus on a game's tile, or else on the first. Returns whether there is any. */
  boolean focus(String id) {
    if (!playButtons.isEmpty()) {
      playButtons.getOrDefault(id, playButtons.values().iterator().next()).requestFocusInWindow();
    }
    return !playButtons.isEmpty();
  }
}
