package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.CharGrid;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.table.TableText;
import dev.parlor.app.match.TableGames;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.table.PileGeometry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every bundled game of piles, drawn for the 80 by 22 cells that a classic terminal leaves. */
class SmallScreenIT {
  private static final int COLUMNS = GridView.LEAST_COLUMNS;
  private static final int ROWS = GridView.LEAST_ROWS;
  private static final int RANDOM_MOVES = LongTests.ENABLED ? 100 : 10;

  /** In the others a very long column may make the table scroll. */
  private static final Set<String> NEVER_SCROLL =
      Set.of("klondike", "freecell", "spider", "hearts");

  @TempDir Path home;

  @Test
  void everyGameFitsAsDealtAndInPlayWithEachFaceUpRankInView() {
    try (Catalog catalog = new Catalog(new DataFolder(home), ParlorProcess.BUILT)) {
      catalog.load();
      List<String> faults = new ArrayList<>();
      List<TableGame> games =
          catalog.games().stream().flatMap(game -> TableGames.of(game.game()).stream()).toList();
      for (TableGame game : games) {
        Rng rng = Rng.of(1);
        Table table = game.start(plainOptions(game.info()));
        table = game.dealt(table, game.deal(table, rng, Progress.NONE));
        // A game with seats has a row of buttons, and its computers are too slow to play here.
        int rows = ROWS - (table.piles(Role.HAND).isEmpty() ? 0 : 1);
        Optional<String> fault = fault(table, rows);
        for (int moves = 0;
            moves < RANDOM_MOVES && fault.isEmpty() && game.status(table) == Status.PLAYING;
            moves++) {
          List<Move> legal = game.legalMoves(table);
          table = legal.isEmpty() ? table : game.after(table, legal.get(rng.nextInt(legal.size())));
          fault = fault(table, NEVER_SCROLL.contains(game.info().id()) ? rows : 2 * rows);
        }
        fault.ifPresent(what -> faults.add(game.info().id() + ": " + what));
      }
      assertThat(games).hasSizeGreaterThan(50);
      assertThat(faults).isEmpty();
    }
  }

  private static Options plainOptions(GameInfo info) {
    Options options = info.defaults();
    return options.values().containsKey("winnable") ? options.with("winnable", "false") : options;
  }

  private static Optional<String> fault(Table table, int rows) {
    TableText text = TableText.of(table).fitted(COLUMNS, rows);
    CharGrid grid = text.grid();
    if (text.width() > COLUMNS || text.height() > rows) {
      return Optional.of("takes " + text.width() + " by " + text.height() + "\n" + grid);
    }
    for (Pile pile : table.piles()) {
      for (int i = Math.max(pile.faceDown(), PileGeometry.firstShown(pile)); i < pile.size(); i++) {
        if (!showsRank(grid, text, pile, i)) {
          return Optional.of("hides the " + Cards.name(pile.card(i)) + "\n" + grid);
        }
      }
    }
    return Optional.empty();
  }

  private static boolean showsRank(CharGrid grid, TableText text, Pile pile, int index) {
    StringBuilder inSuitsInk = new StringBuilder();
    int left = text.column(pile.name(), index);
    int top = text.row(pile.name(), index);
    for (int row = top; row < top + text.cardHeight(); row++) {
      for (int column = left; column < left + text.cardWidth(); column++) {
        if (grid.inkAt(column, row) == Cards.suit(pile.card(index)).ink()) {
          inSuitsInk.append(grid.charAt(column, row));
        }
      }
    }
    return inSuitsInk.toString().replace("T", "10").contains(Cards.rankIndex(pile.card(index)));
  }

  @Test
  void theLongestColumnOfKlondikeFitsWithEveryCardNamed() {
    int[] cards =
        IntStream.concat(IntStream.range(13, 19), IntStream.range(0, 13).map(i -> 12 - i))
            .toArray();
    Table table =
        Table.of(Options.of(List.of())).with(Pile.of("t7", Role.TABLEAU, 6, 1).withCards(6, cards));
    assertThat(fault(table, ROWS)).isEmpty();
    assertThat(TableText.of(table).fitted(COLUMNS, ROWS).grid().toString())
        .contains("╭─6░░░─╮", "╭─10♣──╮");
  }
}
