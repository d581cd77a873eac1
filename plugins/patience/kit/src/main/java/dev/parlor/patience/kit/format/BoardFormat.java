package dev.parlor.patience.kit.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Format;
import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Source;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The board text of Freecell Solver, for a patience with no hidden card. A board that is a new deal
 * opens as one, and any other as a study.
 */
public final class BoardFormat implements Format<Table> {
  static final Texts TEXTS = Texts.of(BoardFormat.class);

  private static final int PLACES_ON_A_LINE = 13;

  /** The order in which Freecell Solver lists the foundations. */
  private static final List<Suit> SUITS =
      List.of(Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES);

  private final TableGame game;
  private final Function<Options, Play> plays;

  /** Makes the format of a game, given how it is played under any options. */
  public BoardFormat(TableGame game, Function<Options, Play> plays) {
    this.game = game;
    this.plays = plays;
  }

  static boolean hasSinglePlaces(Table table) {
    return table.piles(Role.TABLEAU).stream().allMatch(pile -> pile.fan() == Fan.NONE);
  }

  @Override
  public String name() {
    return TEXTS.get("board.name");
  }

  @Override
  public List<String> extensions() {
    return List.of("board", "txt");
  }

  @Override
  public Optional<Imported> read(Source source) {
    return read(source, game.info().defaults());
  }

  @Override
  public Optional<Imported> read(Source source, Options options) {
    String head = source.head().strip();
    if (head.indexOf('\n') < 0) {
      return PositionText.isPosition(head)
          ? Optional.of(Imported.of(head).asStudy())
          : Optional.empty();
    }
    return BoardListing.find(source)
        .flatMap(board -> new BoardReader(game, plays.apply(options), options).read(board));
  }

  @Override
  public boolean writes() {
    return true;
  }

  /** Writes the position as it stands. */
  @Override
  public byte[] write(History<Table> history) {
    Table table = history.current();
    if (table.isDealDue()) {
      throw new InputException(TEXTS.get("board.undealt"));
    }
    Play play = plays.apply(table.options());
    if (!play.isOpen()) {
      throw new InputException(TEXTS.get("position.hidden"));
    }
    List<String> lines = new ArrayList<>();
    List<Pile> columns = table.piles(Role.TABLEAU);
    if (hasSinglePlaces(table)) {
      for (int first = 0; first < columns.size(); first += PLACES_ON_A_LINE) {
        lines.add(
            ":" + tops(columns.subList(first, Math.min(columns.size(), first + PLACES_ON_A_LINE))));
      }
    } else {
      lines.add("Foundations:" + foundations(play.rules(), table.piles(Role.FOUNDATION)));
      if (play.rules().cells() > 0) {
        lines.add("Freecells:" + tops(table.piles(Role.CELL)));
      }
      if (play.rules().reserves() > 0) {
        lines.add("Reserves:" + tops(table.piles(Role.OTHER)));
      }
      columns.forEach(column -> lines.add(":" + names(column.cards())));
    }
    return (String.join("\n", lines) + "\n").getBytes(UTF_8);
  }

  private static String foundations(Rules rules, List<Pile> piles) {
    if (piles.size() == 1 || rules.foundations() == Foundations.CLOCK) {
      return tops(piles);
    }
    StringBuilder text = new StringBuilder();
    for (Suit suit : SUITS) {
      List<String> ranks =
          piles.stream()
              .filter(pile -> Cards.suit(pile.top()) == suit)
              .map(
                  pile ->
                      rules.foundations() == Foundations.FINISHED_SUITS ? "K" : rank(pile.top()))
              .toList();
      for (String rank : ranks.isEmpty() ? List.of("0") : ranks) {
        text.append(' ').append(suit.letter()).append('-').append(rank);
      }
    }
    return text.toString();
  }

  private static String tops(List<Pile> piles) {
    return names(piles.stream().mapToInt(Pile::top));
  }

  private static String names(IntStream cards) {
    return cards
        .mapToObj(
            card -> card == Cards.HIDDEN ? " -" : " " + rank(card) + Cards.suit(card).letter())
        .collect(Collectors.joining());
  }

  private static String rank(int card) {
    return Cards.rankIndex(card).replace("10", "T");
  }
}
