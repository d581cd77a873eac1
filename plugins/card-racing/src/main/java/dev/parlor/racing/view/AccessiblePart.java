package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.control.RaceScene;
import dev.parlor.racing.match.Podium;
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
  static List<String> names(RaceScene scene) {
    RaceMatch match = scene.known();
    Race race = match.race();
    List<String> names = new ArrayList<>();
    for (Suit horse : Suit.ALL) {
      names.add(scene.describe(horse));
      if (!scene.backers(horse).isEmpty()) {
        names.add(
            TEXTS.get("spoken.backers", horse.label(), String.join(", ", scene.backers(horse))));
      }
    }
    for (int row = 1; row <= race.variant().sideCards(); row++) {
      String key = row <= race.turned() ? "spoken.side.turned" : "spoken.side";
      names.add(TEXTS.get(key, row, Cards.name(race.sideCard(row))));
    }
    names.add(scene.describePile());
    if (race.round() > 0) {
      names.add(TEXTS.get("spoken.drawn", race.round(), Cards.name(race.lastRound().card())));
      List<String> discards = race.discards().stream().map(Cards::name).toList();
      names.add(TEXTS.get("spoken.discards", String.join(", ", discards)));
    }
    if (race.isOver()) {
      names.add(RaceText.turningCard(match));
    }
    for (Podium step : scene.podium()) {
      String level = String.join(", ", step.names());
      names.add(TEXTS.get("spoken.podium", step.place(), level, step.chips()));
    }
    return names;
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
