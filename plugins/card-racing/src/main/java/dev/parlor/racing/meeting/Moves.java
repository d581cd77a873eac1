package dev.parlor.racing.meeting;

import static dev.parlor.racing.meeting.Words.TEXTS;

import dev.parlor.api.InputException;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.night.Bet;
import dev.parlor.racing.night.Guests;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.night.Prices;
import dev.parlor.racing.night.Rival;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The moves of a match: how they are written, when they are legal, and why they are not. */
public final class Moves {
  public static final String DRAW = "draw";
  public static final String NEXT = "next";

  private static final String PASS = "pass";
  private static final int SAMPLE_STAKE = 10;

  private Moves() {}

  public static String back(Suit horse) {
    return "back " + word(horse);
  }

  public static String bet(int seat, Suit horse, long stake) {
    return "bet " + seat + " " + word(horse) + " " + stake;
  }

  public static String cash(int seat) {
    return "cash " + seat;
  }

  public static String cash(int seat, Suit horse) {
    return cash(seat) + " " + word(horse);
  }

  /** Returns the move that takes the match onward. */
  public static String onward(Meeting meeting) {
    return meeting.race().isOver() ? NEXT : DRAW;
  }

  /** Lists the legal moves, with one stake standing for all. */
  public static List<String> legal(Meeting meeting) {
    List<String> tried = new ArrayList<>(List.of(DRAW, NEXT, PASS));
    Suit.ALL.forEach(horse -> tried.add(back(horse)));
    for (Player player : meeting.night().map(Night::players).orElse(List.of())) {
      for (Suit horse : Suit.ALL) {
        tried.add(bet(player.seat(), horse, Math.min(SAMPLE_STAKE, player.purse())));
      }
      tried.add(cash(player.seat()));
    }
    return tried.stream().filter(move -> refusal(meeting, move).isEmpty()).toList();
  }

  /** Returns the move of the rival whose turn it is. */
  public static String ofRival(Meeting meeting, Rng rng) {
    Player self = meeting.rivalDue();
    Rival rival = self.rival().orElseThrow();
    if (rival.takesProfit(self, meeting.chances())) {
      return cash(self.seat());
    }
    long stake = rival.stake(self, rng);
    return stake == 0 ? PASS : bet(self.seat(), rival.fancy(meeting.chances(), rng), stake);
  }

  /** Returns why a move cannot be played, or nothing if it can. */
  public static Optional<String> refusal(Meeting meeting, String move) {
    try {
      play(meeting, move);
      return Optional.empty();
    } catch (InputException refused) {
      return Optional.ofNullable(refused.getMessage());
    }
  }

  /**
   * Plays a move.
   *
   * @throws InputException that says why it is refused
   */
  public static Meeting play(Meeting meeting, String move) {
    require(!meeting.status().isEnded(), "no.ended");
    require(meeting.status() != Status.DEALING, "no.dealing");
    List<String> words = List.of(move.split(" ", -1));
    List<String> rest = words.subList(1, words.size());
    if (move.equals(DRAW)) {
      require(!meeting.race().isOver(), "no.between");
      require(meeting.rivalsDue() == 0, "no.rivals");
      return meeting.afterDraw();
    }
    if (move.equals(NEXT)) {
      require(meeting.race().isOver(), "no.next");
      return meeting.nextRace();
    }
    if (move.equals(PASS) && meeting.rivalsDue() > 0) {
      return meeting.afterPass();
    }
    return switch (words.get(0)) {
      case "back" -> playBack(meeting, rest);
      case "bet" -> playBet(meeting, rest);
      case "cash" -> playCash(meeting, rest);
      default -> {
        String forms = meeting.takesBets() ? "no.move.night" : "no.move";
        throw new InputException(TEXTS.get(forms, InputException.quote(move)));
      }
    };
  }

  private static Meeting playBack(Meeting meeting, List<String> words) {
    require(meeting.night().isEmpty(), "no.back.night");
    require(meeting.race().round() == 0, "no.back.late");
    require(!words.isEmpty(), "no.back.form");
    Suit horse = horse(String.join(" ", words));
    require(horse != meeting.backed(), "no.back.again", horse.label());
    return meeting.backing(horse);
  }

  private static Meeting playBet(Meeting meeting, List<String> words) {
    Night night = openNight(meeting);
    int count = words.size();
    require(count >= 2, "no.bet.form");
    Player player = player(meeting, night, words.subList(0, count - 2));
    boolean stakeFirst = suitOf(words.get(count - 1)) != Suit.NONE;
    Suit horse = horse(words.get(count - (stakeFirst ? 1 : 2)));
    long stake = stake(player, words.get(count - (stakeFirst ? 2 : 1)));
    double chance = meeting.chances().of(horse);
    require(Prices.isOffered(chance), "no.bet.hopeless", horse.label(), Prices.LONGEST_PRICE);
    return meeting.afterTrade(
        night.bet(player.seat(), horse, stake, meeting.chances()),
        TEXTS.get("trade.bet", player.name(), stake, horse.label(), Prices.payout(stake, chance)));
  }

  private static long stake(Player player, String word) {
    require(player.purse() > 0, "no.bet.broke", player.name(), Night.LEAST_PURSE);
    if (word.equals("all")) {
      return Math.min(player.purse(), Prices.LARGEST_STAKE);
    }
    require(word.matches("0*[1-9][0-9]{0,17}"), "no.bet.stake", InputException.quote(word));
    long stake = Long.parseLong(word);
    require(stake <= player.purse(), "no.bet.purse", player.name(), player.purse());
    require(stake <= Prices.LARGEST_STAKE, "no.bet.limit", Prices.LARGEST_STAKE);
    return stake;
  }

  private static Meeting playCash(Meeting meeting, List<String> typed) {
    Night night = openNight(meeting);
    List<String> words = typed;
    if (!isName(words, night) && words.indexOf("out") == 0) {
      words = words.subList(1, words.size());
    }
    boolean every = words.isEmpty() || isName(words, night);
    Suit only = every ? Suit.NONE : suitOf(words.get(words.size() - 1));
    Player player =
        player(meeting, night, only == Suit.NONE ? words : words.subList(0, words.size() - 1));
    List<Bet> bets =
        player.bets().stream().filter(bet -> only == Suit.NONE || bet.horse() == only).toList();
    require(!bets.isEmpty(), "no.cash", player.name());
    Night after = night;
    for (Bet bet : bets) {
      after = after.cashOut(player.seat(), bet.horse(), meeting.chances());
    }
    long chips = after.player(player.seat()).purse() - player.purse();
    return meeting.afterTrade(after, TEXTS.get("trade.cash", player.name(), chips));
  }

  private static boolean isName(List<String> words, Night night) {
    return Guests.find(String.join(" ", words), night.players()).isPresent();
  }

  private static Night openNight(Meeting meeting) {
    require(meeting.night().isPresent(), "no.bet.single");
    if (!meeting.takesBets()) {
      throw new InputException(Words.whyNoBets(meeting));
    }
    require(!meeting.race().isOver(), "no.between");
    return meeting.night().orElseThrow();
  }

  /** Finds whose move this is. Someone who plays alone need not say. */
  private static Player player(Meeting meeting, Night night, List<String> words) {
    String typed = words.isEmpty() && night.people().size() == 1 ? "1" : String.join(" ", words);
    String people = Words.names(night.people());
    require(!typed.isEmpty(), "no.player.unnamed", people);
    Optional<Player> found = Guests.find(typed, night.players());
    require(found.isPresent(), "no.player.unknown", InputException.quote(typed), people);
    Player player = found.orElseThrow();
    if (meeting.rivalsDue() > 0) {
      require(player.equals(meeting.rivalDue()), "no.rivals");
    } else {
      require(player.isPerson(), "no.player.rival", player.name());
    }
    return player;
  }

  private static Suit horse(String typed) {
    Suit horse = suitOf(typed);
    require(horse != Suit.NONE, "no.horse", InputException.quote(typed));
    return horse;
  }

  /** Reads a suit's name, singular or plural, its letter or its symbol. */
  private static Suit suitOf(String typed) {
    for (Suit suit : Suit.ALL) {
      String name = word(suit);
      if (name.equals(typed)
          || name.equals(typed + "s")
          || name.substring(0, 1).equals(typed)
          || String.valueOf(suit.symbol()).equals(typed.replace("\uFE0F", ""))) {
        return suit;
      }
    }
    return Suit.NONE;
  }

  private static String word(Suit suit) {
    return suit.name().toLowerCase(Locale.ROOT);
  }

  private static void require(boolean holds, String otherwise, Object... details) {
    if (!holds) {
      throw new InputException(TEXTS.get(otherwise, details));
    }
  }
}
