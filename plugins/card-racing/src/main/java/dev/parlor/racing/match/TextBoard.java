package dev.parlor.racing.match;

import static dev.parlor.racing.match.RaceText.TEXTS;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.odds.Chances;
import dev.parlor.racing.race.HorseRows;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Round;
import java.util.List;
import java.util.Locale;

/** Writes a match in characters, in parts that the grid view also arranges. */
public final class TextBoard {
  /** The columns of a horse's lane. */
  public static final int LANE = 3;

  public static final int TRACK_WIDTH = 22;
  public static final int BAR = 20;

  private static final int DISCARDS_PER_LINE = 10;
  private static final String LEVELS = "▁▂▃▄▅▆▇█";

  private final CharGrid grid;
  private final int left;
  private int line;

  /** Starts writing on a grid, downward from a column and a line. */
  public TextBoard(CharGrid grid, int left, int line) {
    this.grid = grid;
    this.left = left;
    this.line = line;
  }

  /** Returns the whole board for a console. */
  public static CharGrid of(RaceMatch match) {
    CharGrid grid = new CharGrid();
    TextBoard board = new TextBoard(grid, 0, 0);
    Race race = match.race();
    board.heading(race);
    board.track(race, race.field(), race.turned());
    board.line++;
    if (race.isOver()) {
      board.write(winner(race), Ink.BRIGHT);
      board.oddsHistory(match);
      board.write(RaceText.turningCard(match), Ink.PLAIN);
    } else {
      board.odds(match, match.chances(), BAR);
    }
    if (race.round() > 0) {
      board.line++;
      board.discards(race, true);
    }
    match.night().ifPresent(night -> board.standings(match, night));
    return grid;
  }

  private void write(String text, Ink ink) {
    grid.put(left, line++, text, ink);
  }

  private void heading(Race race) {
    write(TEXTS.get("board.round", race.round()), Ink.BRIGHT);
    if (race.round() > 0) {
      cards(race.lastRound(), true);
      if (race.lastRound().hasSetback()) {
        write(RaceText.setback(race.lastRound()), Ink.YELLOW);
      }
    }
    write(TEXTS.get("board.left", race.cardsLeft()), Ink.PLAIN);
  }

  /** Names the winner of a finished race. */
  public static String winner(Race race) {
    return TEXTS.get("board.winner", race.winner().label());
  }

  /** Writes a round's heading on five lines, whether or not it has a side card to show. */
  public void roundHeading(Race race, boolean withSideCard) {
    int last = line + 4;
    write(TEXTS.get("board.round", race.round()), Ink.BRIGHT);
    write("*".repeat(12), Ink.DIM);
    if (race.round() > 0) {
      cards(race.lastRound(), withSideCard);
    }
    line = last;
    write(TEXTS.get("board.left", race.cardsLeft()), Ink.PLAIN);
  }

  private void cards(Round round, boolean withSideCard) {
    write(TEXTS.get("board.drawn", Cards.longForm(round.card())), round.runner().ink());
    if (round.hasSetback() && withSideCard) {
      write(TEXTS.get("board.side", Cards.longForm(round.sideCard())), Ink.YELLOW);
    }
  }

  /** Writes the track, with the horses and side cards as at some moment of the race. */
  public void track(Race race, HorseRows field, int turned) {
    int finish = race.variant().finishRow();
    for (int row = 0; row <= finish; row++) {
      if (row == 1 || row == finish) {
        write((row == 1 ? "-" : "=").repeat(TRACK_WIDTH), Ink.DIM);
      }
      for (Suit horse : Suit.ALL) {
        if (field.row(horse) == row) {
          int column = left + LANE * horse.ordinal() + 1;
          grid.put(column, line, String.valueOf(horse.letter()), horse.ink());
        }
      }
      int bar = left + 4 * LANE;
      grid.put(bar, line, "|", Ink.DIM);
      if (row == 0 || row == finish) {
        grid.put(bar + 2, line, TEXTS.get(row == 0 ? "board.start" : "board.finish"), Ink.PLAIN);
      } else if (row > turned) {
        int card = race.variant().sidesShown() ? race.sideCard(row) : Cards.HIDDEN;
        boolean down = card == Cards.HIDDEN;
        String mark = down ? " *" : Cards.twoCharacters(card);
        grid.put(bar + 2, line, mark, down ? Ink.PLAIN : Cards.suit(card).ink());
      }
      line++;
    }
  }

  /** Writes a line for each horse: a bar, its chance, and its price or the player's mark. */
  public void odds(RaceMatch match, Chances chances, int bar) {
    for (Suit horse : Suit.ALL) {
      int filled = (int) Math.round(bar * chances.of(horse));
      String note = horse == match.backed() ? TEXTS.get("board.backed") : "";
      grid.put(left + 9, line, "■".repeat(filled), horse.ink());
      grid.put(left + 9 + filled, line, "·".repeat(bar - filled), Ink.DIM);
      String figures =
          String.format(
              Locale.ROOT,
              "%4s %s",
              chances.percent(horse),
              match.takesBets() ? RaceText.price(chances.of(horse)) : note);
      grid.put(left + 10 + bar, line, figures, Ink.PLAIN);
      write(horse.label(), horse.ink());
    }
  }

  /** Writes a finished race's chart, a column for each round, with a mark at the turning card. */
  public void oddsHistory(RaceMatch match) {
    List<Chances> oddsHistory = match.oddsHistory();
    for (Suit horse : Suit.ALL) {
      StringBuilder chart = new StringBuilder().append(horse.letter()).append(' ');
      for (Chances chances : oddsHistory) {
        chart.append(LEVELS.charAt((int) Math.round(chances.of(horse) * (LEVELS.length() - 1))));
      }
      write(chart.toString(), horse.ink());
    }
    write(" ".repeat(2 + match.turningRound()) + "^", Ink.ACCENT);
  }

  /** Writes every card that has been turned, in order, with the side cards in brackets. */
  public void discards(Race race, boolean withLastSideCard) {
    write(TEXTS.get("board.discards"), Ink.DIM);
    int place = 0;
    for (Round round : race.rounds()) {
      if (round.reshuffled()) {
        line += (place + DISCARDS_PER_LINE - 1) / DISCARDS_PER_LINE;
        place = 0;
        write(TEXTS.get("board.reshuffled"), Ink.DIM);
      }
      discard(place++, " %s ", round.card());
      if (round.hasSetback() && (withLastSideCard || round.sideRow() < race.turned())) {
        discard(place++, "(%s)", round.sideCard());
      }
    }
    line += (place + DISCARDS_PER_LINE - 1) / DISCARDS_PER_LINE;
  }

  private void discard(int place, String form, int card) {
    grid.put(
        left + 4 * (place % DISCARDS_PER_LINE),
        line + place / DISCARDS_PER_LINE,
        form.replace("%s", Cards.twoCharacters(card)),
        Cards.suit(card).ink());
  }

  private void standings(RaceMatch match, Night night) {
    line++;
    write(TEXTS.get("board.night", night.race(), night.races()), Ink.BRIGHT);
    if (!match.takesBets()) {
      write(RaceText.whyNoBets(match), Ink.YELLOW);
      return;
    }
    Chances chances = match.chances();
    int width = night.players().stream().mapToInt(p -> p.name().length()).max().orElse(1);
    for (Player player : night.standings(chances)) {
      String name = player.name() + " ".repeat(width - player.name().length());
      String place = String.format(Locale.ROOT, "%2d", night.place(player, chances));
      String worth = String.format(Locale.ROOT, "%5d", player.worth(chances));
      StringBuilder text =
          new StringBuilder(
              TEXTS.get("board.player", place, name, worth, player.seat(), player.purse()));
      if (player.loans() > 0) {
        text.append(TEXTS.get("board.loans", player.loans()));
      }
      if (match.race().isOver()) {
        text.append(TEXTS.get("board.gain", RaceText.signed(player.gain())));
      }
      player.bets().stream()
          .map(bet -> TEXTS.get("board.bet", bet.stake(), bet.horse().label(), bet.payout()))
          .forEach(text::append);
      write(text.toString(), player.isPerson() ? Ink.PLAIN : Ink.DIM);
    }
  }
}
