package dev.parlor.racing.match;

import static dev.parlor.racing.match.RaceText.TEXTS;

import dev.parlor.api.InputException;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.night.Bet;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.night.PlayerList;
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

  /** Returns the move for Enter: a draw, or after a race the next one. */
  public static String defaultMove(RaceMatch match) {
    return match.race().isOver() ? NEXT : DRAW;
  }

  /** Lists the legal moves, with one sample stake for each bet. */
  public static List<String> legal(RaceMatch match) {
    List<String> tried = new ArrayList<>(List.of(DRAW, NEXT, PASS));
    Suit.ALL.forEach(horse -> tried.add(back(horse)));
    for (Player player : match.night().map(Night::players).orElse(List.of())) {
      for (Suit horse : Suit.ALL) {
        tried.add(bet(player.seat(), horse, Math.min(SAMPLE_STAKE, player.purse())));
      }
      tried.add(cash(player.seat()));
    }
    return tried.stream().filter(move -> refusal(match, move).isEmpty()).toList();
  }

  /** Returns the move of the rival whose turn it is. */
  public static String ofRival(RaceMatch match, Rng rng) {
    Player self = match.rivalDue();
    Rival rival = self.rival().orElseThrow();
    if (rival.takesProfit(self, match.chances())) {
      return cash(self.seat());
    }
    long stake = rival.stake(self, rng);
    return stake == 0 ? PASS : bet(self.seat(), rival.chooseHorse(match.chances(), rng), stake);
  }

  /** Returns why a move cannot be played, or nothing if it can. */
  public static Optional<String> refusal(RaceMatch match, String move) {
    try {
      play(match, move);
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
  public static RaceMatch play(RaceMatch match, String move) {
    require(!match.status().isEnded(), "no.ended");
    require(match.status() != Status.DEALING, "no.dealing");
    List<String> words = List.of(move.split(" ", -1));
    List<String> rest = words.subList(1, words.size());
    if (move.equals(DRAW)) {
      require(!match.race().isOver(), "no.between");
      require(match.rivalsDue() == 0, "no.rivals");
      return match.afterDraw();
    }
    if (move.equals(NEXT)) {
      require(match.race().isOver(), "no.next");
      return match.nextRace();
    }
    if (move.equals(PASS) && match.rivalsDue() > 0) {
      return match.afterPass();
    }
    return switch (words.get(0)) {
      case "back" -> playBack(match, rest);
      case "bet" -> playBet(match, rest);
      case "cash" -> playCash(match, rest);
      default -> {
        String forms = match.takesBets() ? "no.move.night" : "no.move";
        throw new InputException(TEXTS.get(forms, InputException.quote(move)));
      }
    };
  }

  private static RaceMatch playBack(RaceMatch match, List<String> words) {
    require(match.night().isEmpty(), "no.back.night");
    require(match.race().round() == 0, "no.back.late");
    require(!words.isEmpty(), "no.back.form");
    Suit horse = horse(String.join(" ", words));
    require(horse != match.backed(), "no.back.again", horse.label());
    return match.backing(horse);
  }

  private static RaceMatch playBet(RaceMatch match, List<String> words) {
    Night night = nightTakingBets(match);
    int count = words.size();
    require(count >= 2, "no.bet.form");
    Player player = player(match, night, words.subList(0, count - 2));
    boolean stakeFirst = suitOf(words.get(count - 1)) != Suit.NONE;
    Suit horse = horse(words.get(count - (stakeFirst ? 1 : 2)));
    long stake = stake(player, words.get(count - (stakeFirst ? 2 : 1)));
    double chance = match.chances().of(horse);
    require(Prices.isOffered(chance), "no.bet.hopeless", horse.label(), Prices.LONGEST_PRICE);
    return match.afterTrade(
        night.bet(player.seat(), horse, stake, match.chances()),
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

  private static RaceMatch playCash(RaceMatch match, List<String> typed) {
    Night night = nightTakingBets(match);
    List<String> words = typed;
    if (!isName(words, night) && words.indexOf("out") == 0) {
      words = words.subList(1, words.size());
    }
    boolean every = words.isEmpty() || isName(words, night);
    Suit only = every ? Suit.NONE : suitOf(words.get(words.size() - 1));
    Player player =
        player(match, night, only == Suit.NONE ? words : words.subList(0, words.size() - 1));
    List<Bet> bets =
        player.bets().stream().filter(bet -> only == Suit.NONE || bet.horse() == only).toList();
    require(!bets.isEmpty(), "no.cash", player.name());
    Night after = night;
    for (Bet bet : bets) {
      after = after.cashOut(player.seat(), bet.horse(), match.chances());
    }
    long chips = after.player(player.seat()).purse() - player.purse();
    return match.afterTrade(after, TEXTS.get("trade.cash", player.name(), chips));
  }

  private static boolean isName(List<String> words, Night night) {
    return PlayerList.find(String.join(" ", words), night.players()).isPresent();
  }

  private static Night nightTakingBets(RaceMatch match) {
    require(match.night().isPresent(), "no.bet.single");
    if (!match.takesBets()) {
      throw new InputException(RaceText.whyNoBets(match));
    }
    require(!match.race().isOver(), "no.between");
    return match.night().orElseThrow();
  }

  /** Finds whose move this is. Someone who plays alone need not say. */
  private static Player player(RaceMatch match, Night night, List<String> words) {
    String typed = words.isEmpty() && night.people().size() == 1 ? "1" : String.join(" ", words);
    String people = RaceText.names(night.people());
    require(!typed.isEmpty(), "no.player.unnamed", people);
    Optional<Player> found = PlayerList.find(typed, night.players());
    require(found.isPresent(), "no.player.unknown", InputException.quote(typed), people);
    Player player = found.orElseThrow();
    if (match.rivalsDue() > 0) {
      require(player.equals(match.rivalDue()), "no.rivals");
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
