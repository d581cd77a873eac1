package dev.parlor.racing.night;

import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads the players of a race night from a typed list of names, and finds one by name or seat. */
public final class PlayerList {
  public static final int LONGEST_NAME = 24;

  /** What a move calls the one person of a night with no names. Saved matches hold it. */
  private static final String UNNAMED = "player";

  private static final Texts TEXTS = Texts.of(PlayerList.class);

  private PlayerList() {}

  /**
   * Starts a night. With no names, it has one person.
   *
   * @throws InputException if there are too many names, or a move could not tell two apart
   */
  public static Night newNight(String names, int rivals, int races, long purse) {
    List<Player> players = new ArrayList<>();
    for (String typed : names.split("[,;，、]")) {
      String name = typed.replaceAll("(?U)\\s+", " ").strip();
      if (!name.isEmpty()) {
        check(name, players);
        players.add(Player.of(players.size() + 1, name, fold(name), Optional.empty(), purse));
      }
    }
    if (players.size() > Night.MOST_PEOPLE) {
      throw new InputException(TEXTS.get("names.many", players.size(), Night.MOST_PEOPLE));
    }
    if (players.isEmpty()) {
      players.add(Player.of(1, TEXTS.get("name.default"), UNNAMED, Optional.empty(), purse));
    }
    for (Rival rival : List.of(Rival.values()).subList(0, rivals)) {
      String moveName = rival.name().toLowerCase(Locale.ROOT);
      String name = TEXTS.get("rival." + moveName);
      while (find(moveName, players).isPresent()) {
        moveName += " ii";
        name = TEXTS.get("rival.namesake", name);
      }
      players.add(Player.of(players.size() + 1, name, moveName, Optional.of(rival), purse));
    }
    return new Night(List.copyOf(players), 1, races, purse);
  }

  /** Finds a player by seat number, or by {@link Player#moveName} in any letter case. */
  public static Optional<Player> find(String typed, List<Player> players) {
    return players.stream()
        .filter(p -> typed.equals(String.valueOf(p.seat())) || p.moveName().equals(fold(typed)))
        .findFirst();
  }

  private static String fold(String name) {
    return Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
  }

  private static void check(String name, List<Player> seated) {
    String quoted = InputException.quote(name);
    if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
      throw new InputException(TEXTS.get("name.long", quoted, LONGEST_NAME));
    }
    if (name.matches("[0-9]+")) {
      throw new InputException(TEXTS.get("name.number", quoted));
    }
    if (find(name, seated).isPresent()) {
      throw new InputException(TEXTS.get("name.twice", quoted));
    }
  }
}
