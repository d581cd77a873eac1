package dev.parlor.patience.kit.format;

import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.play.FoundationMoves;
import dev.parlor.patience.kit.play.Piles;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays a {@link BoardListing} out on the table of one patience. */
final class BoardReader {
  private final TableGame game;
  private final Play play;
  private final Table empty;
  private final List<Pile> columns;

  BoardReader(TableGame game, Play play, Options options) {
    this.game = game;
    this.play = play;
    empty = game.start(options);
    columns = empty.piles(Role.TABLEAU);
  }

  /** Returns a new deal or a study, or nothing if the lines are a deck and not a board. */
  Optional<Imported> read(BoardListing board) {
    if (!board.marked() && !isBoardByShape(board.columns())) {
      return Optional.empty();
    }
    Table table = BoardFormat.hasSinglePlaces(empty) ? withPlaces(board) : withColumns(board);
    table = withSingles(table, board, BoardListing.CELLS, "board.cells");
    table = withSingles(table, board, BoardListing.RESERVES, "board.reserves");
    Table position = withFoundations(table, board.labelled().get(BoardListing.FOUNDATIONS));
    Optional<String> deck = asNewDeal(position);
    if (deck.isEmpty()) {
      PositionCheck.checked(play, position);
    }
    return Optional.of(
        deck.map(Imported::of).orElseGet(() -> Imported.of(PositionText.of(position)).asStudy()));
  }

  /**
   * Judges bare lines of cards. They are columns if they are as long as those of a new deal, and a
   * deck if they are few or evenly wrapped. Anything else could be either.
   */
  private boolean isBoardByShape(List<int[]> lines) {
    List<Integer> lengths = lines.stream().map(line -> line.length).toList();
    if (BoardFormat.hasSinglePlaces(empty)) {
      // Single places are dealt in reading order, so only a gap tells a board from a deck.
      return lines.stream().flatMapToInt(Arrays::stream).anyMatch(card -> card == Cards.HIDDEN);
    }
    if (lengths.equals(
        columns.stream().map(pile -> play.dealing().share(pile.name()).length).toList())) {
      return true;
    }
    boolean whole = lengths.stream().mapToInt(Integer::intValue).sum() == play.deck().length;
    if (lengths.size() == columns.size() && !whole) {
      return true;
    }
    List<Integer> full = lengths.subList(0, lengths.size() - 1);
    // A line that is wrapped at a width holds fewer cards where tens take a third character.
    boolean even = Collections.max(full) - Collections.min(full) <= 1;
    boolean couldBeColumns =
        lengths.size() <= columns.size() && 2 * lengths.size() > columns.size();
    boolean rounds = lengths.get(0) == columns.size() && lengths.size() < columns.size();
    if (whole && couldBeColumns && !rounds && (lengths.size() == columns.size() || !even)) {
      throw new InputException(BoardFormat.TEXTS.get("board.doubt", lengths.size()));
    }
    return false;
  }

  private Table withColumns(BoardListing board) {
    if (board.columns().size() > columns.size()) {
      throw new InputException(
          BoardFormat.TEXTS.get(
              "board.columns", board.columns().size(), game.info().name(), columns.size()));
    }
    Table table = empty;
    for (int i = 0; i < board.columns().size(); i++) {
      table = table.with(columns.get(i).withCards(0, withoutDashes(board.columns().get(i))));
    }
    return table;
  }

  private static int[] withoutDashes(int... cards) {
    return Arrays.stream(cards).filter(card -> card != Cards.HIDDEN).toArray();
  }

  private Table withPlaces(BoardListing board) {
    boolean gaps = play.rules().foundations() == Foundations.GAPS;
    int[] cards =
        board.columns().stream()
            .flatMapToInt(Arrays::stream)
            .map(card -> gaps && Cards.isAce(card) ? Cards.HIDDEN : card)
            .toArray();
    return spread(empty, columns, cards, "board.places");
  }

  private Table withSingles(Table table, BoardListing board, String family, String tooMany) {
    List<Pile> piles =
        table.piles().stream().filter(pile -> pile.name().startsWith(family)).toList();
    return spread(table, piles, board.labelled().getOrDefault(family, new int[0]), tooMany);
  }

  private Table spread(Table before, List<Pile> piles, int[] listed, String tooMany) {
    int[] cards = listed.length > piles.size() ? withoutDashes(listed) : listed;
    if (cards.length > piles.size()) {
      throw new InputException(
          BoardFormat.TEXTS.get(tooMany, cards.length, game.info().name(), piles.size()));
    }
    Table table = before;
    for (int i = 0; i < cards.length; i++) {
      table = table.with(piles.get(i).withCards(0, withoutDashes(cards[i])));
    }
    return table;
  }

  /** Builds the foundations up to their listed top cards. With no list they are as dealt. */
  private Table withFoundations(Table table, int @Nullable [] listed) {
    int[] missing = PositionCheck.missing(play, table);
    List<Pile> foundations = table.piles(Role.FOUNDATION);
    int[] tops = listed == null ? dealtTops(foundations, missing) : withoutDashes(listed);
    Foundations kind = play.rules().foundations();
    if (kind == Foundations.GAPS || kind == Foundations.ACCORDION) {
      return table.with(foundations.get(0).withCards(0, missing));
    }
    if (tops.length > foundations.size()) {
      throw new InputException(
          BoardFormat.TEXTS.get(
              "board.foundations", tops.length, game.info().name(), foundations.size()));
    }
    if (kind == Foundations.UP_OR_DOWN && tops.length == 1) {
      IntStream beneath = Arrays.stream(missing).filter(card -> card != tops[0]);
      return table.with(
          foundations.get(0).withCards(0, IntStream.concat(beneath, IntStream.of(tops)).toArray()));
    }
    Table built = table;
    for (int i = 0; i < tops.length; i++) {
      int[] cards = upTo(tops[i], baseRank(i, tops, missing));
      built = built.with(foundations.get(i).withCards(0, cards));
    }
    return built;
  }

  private int[] dealtTops(List<Pile> foundations, int[] missing) {
    long dealt =
        foundations.stream().filter(pile -> play.dealing().share(pile.name()).length > 0).count();
    if (missing.length != dealt) {
      return new int[0];
    }
    return play.rules().foundations() == Foundations.CLOCK
        ? IntStream.rangeClosed(1, foundations.size()).map(FoundationMoves::clockBase).toArray()
        : missing;
  }

  private int baseRank(int foundation, int[] tops, int[] missing) {
    Rules rules = play.rules();
    if (rules.foundations() == Foundations.CLOCK) {
      return Cards.rank(FoundationMoves.clockBase(foundation + 1));
    }
    if (!rules.has(Extra.BASE_FROM_DEAL)) {
      return Cards.ACE;
    }
    // The base is the rank from which the foundations hold as many cards as are not in play.
    return IntStream.rangeClosed(Cards.ACE, Cards.KING)
        .filter(
            base -> Arrays.stream(tops).map(top -> upTo(top, base).length).sum() == missing.length)
        .findFirst()
        .orElse(Cards.rank(tops[0]));
  }

  private int[] upTo(int top, int base) {
    int count = Math.floorMod(Cards.rank(top) - base, Cards.KING) + 1;
    boolean kingFirst = play.rules().foundations() == Foundations.FINISHED_SUITS;
    return IntStream.range(0, count)
        .map(
            i -> Cards.of(kingFirst ? count - i : (base - 1 + i) % Cards.KING + 1, Cards.suit(top)))
        .toArray();
  }

  /** Returns the deck whose deal is this position, if there is one. */
  private Optional<String> asNewDeal(Table position) {
    int[] deck = play.deck();
    Deque<Integer> aside = new ArrayDeque<>();
    if (play.rules().foundations() == Foundations.GAPS) {
      position.pile(Piles.DISCARDS).cards().forEach(aside::add);
    }
    for (Pile pile : position.piles()) {
      int[] share = play.dealing().share(pile.name());
      if (pile.isEmpty() && share.length == 1 && !aside.isEmpty()) {
        deck[share[0]] = aside.remove();
      } else if (share.length > 0 && pile.size() != share.length) {
        return Optional.empty();
      }
      for (int i = 0; i < Math.min(share.length, pile.size()); i++) {
        deck[share[i]] = pile.card(i);
      }
    }
    PositionCheck.checked(play, position);
    String text = Decks.format(deck);
    boolean same = PositionText.of(game.dealt(empty, text)).equals(PositionText.of(position));
    return same ? Optional.of(text) : Optional.empty();
  }
}
