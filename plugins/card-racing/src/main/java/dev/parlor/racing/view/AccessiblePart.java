package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.match.RaceText;
import dev.parlor.racing.race.Race;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import org.jspecify.annotations.Nullable;

/** The accessible object for something painted, such as a horse or a side card. */
final class AccessiblePart extends AccessibleContext implements Accessible {
  private final int index;

  AccessiblePart(Accessible parent, int index, String name) {
    this.index = index;
    accessibleParent = parent;
    accessibleName = name;
  }

  /** Names everything on the course, in reading order. */
  static List<String> names(RaceMatch match) {
    Race race = match.race();
    List<String> names = new ArrayList<>();
    Suit.ALL.forEach(horse -> names.add(horse(match, horse)));
    for (int row = 1; row <= race.variant().sideCards(); row++) {
      String key = row <= race.turned() ? "spoken.side.turned" : "spoken.side";
      names.add(TEXTS.get(key, row, Cards.name(race.sideCard(row))));
    }
    names.add(TEXTS.get("spoken.pile", race.cardsLeft()));
    if (race.round() > 0) {
      names.add(TEXTS.get("spoken.drawn", race.round(), Cards.name(race.lastRound().card())));
      List<String> discards = race.discards().stream().map(Cards::name).toList();
      names.add(TEXTS.get("spoken.discards", String.join(", ", discards)));
    }
    if (race.isOver()) {
      names.add(RaceText.turningCard(match));
    }
    return names;
  }

  static String horse(RaceMatch match, Suit horse) {
    Race race = match.race();
    return TEXTS.get(
        horse == match.backed() ? "spoken.horse.backed" : "spoken.horse",
        horse.label(),
        race.field().row(horse),
        race.variant().finishRow(),
        match.chances().percent(horse));
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    return this;
  }

  @Override
  public AccessibleRole getAccessibleRole() {
    return AccessibleRole.LABEL;
  }

  @Override
  public AccessibleStateSet getAccessibleStateSet() {
    return new AccessibleStateSet(
        new AccessibleState[] {
          AccessibleState.ENABLED, AccessibleState.VISIBLE, AccessibleState.SHOWING
        });
  }

  @Override
  public int getAccessibleIndexInParent() {
    return index;
  }

  @Override
  public int getAccessibleChildrenCount() {
    return 0;
  }

  @Override
  public @Nullable Accessible getAccessibleChild(int child) {
    return null;
  }

  @Override
  public Locale getLocale() {
    return Locale.getDefault();
  }
}
