package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.Fact;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Outlook;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A game for tests: climb to exactly the top in steps of 1 or 12. Going over loses, "leave" ends it
 * with no winner, "roll" calls for a deal, "rest" for an automatic move, and "slip" dooms it.
 */
public class ClimbGame implements CardGame<ClimbGame.Hill> {
  public record Hill(int top, int height, String luck, Status due, boolean doomed) {
    Hill with(int newHeight, Status newDue) {
      return new Hill(top, newHeight, luck, newDue, doomed);
    }
  }

  @Override
  public GameInfo info() {
    return GameInfo.of("climb", "Climb")
        .withOptions(
            Option.number("top", "Top", 30, 1, 100_000), Option.text("name", "Name", "", 40))
        .withPresets(Preset.of("low", "Low").with("top", 2))
        .withPreferences(Option.flag("lazy", "Lazy", false));
  }

  @Override
  public Hill start(Options options) {
    return new Hill(options.number("top"), 0, "", Status.DEALING, false);
  }

  @Override
  public Status status(Hill hill) {
    return hill.height() == hill.top()
        ? Status.WON
        : hill.height() > hill.top() ? Status.LOST : hill.due();
  }

  @Override
  public String deal(Hill hill, Rng rng, Progress progress) {
    if (hill.height() == 13) {
      throw new NoDealException("Unlucky.", Preset.of("low", "Play low").with("top", 2));
    }
    return String.valueOf(rng.nextInt(1_000_000));
  }

  @Override
  public Hill dealt(Hill hill, String deal) {
    if (!deal.matches("[0-9]+")) {
      throw new InputException("Not a number: " + deal);
    }
    return new Hill(hill.top(), hill.height(), deal, Status.PLAYING, hill.doomed());
  }

  @Override
  public List<String> moves(Hill hill) {
    return List.of("up 1", "up 12", "roll", "rest", "slip", "leave");
  }

  @Override
  public Optional<Hill> play(Hill hill, String move) {
    return Optional.ofNullable(
        switch (move) {
          case "up 1" -> hill.with(hill.height() + 1, Status.PLAYING);
          case "up 12" -> hill.with(hill.height() + 12, Status.PLAYING);
          case "roll" -> hill.with(hill.height(), Status.DEALING);
          case "rest" -> hill.with(hill.height(), Status.AUTOMATIC);
          case "leave" -> hill.with(hill.height(), Status.OVER);
          case "slip" -> new Hill(hill.top(), hill.height(), hill.luck(), Status.PLAYING, true);
          case "crash" -> throw new IllegalStateException("A fault in the rules");
          default -> null;
        });
  }

  @Override
  public String text(Hill hill) {
    return "height " + hill.height() + ", luck " + hill.luck();
  }

  @Override
  public Optional<String> defaultMove(Hill hill) {
    return Optional.of("up 1");
  }

  @Override
  public Optional<String> followUp(Hill hill, Options preferences) {
    return preferences.flag("lazy") && hill.height() % 3 != 0
        ? Optional.of("up 1")
        : Optional.empty();
  }

  @Override
  public List<String> finish(Hill hill) {
    int left = hill.top() - hill.height();
    return left < 5 ? Collections.nCopies(left, "up 1") : List.of();
  }

  @Override
  public List<Fact> facts(Hill hill, Tally tally) {
    return List.of(Fact.of("Height", hill.height()), Fact.of("Slips, in all", tally.count("slip")));
  }

  @Override
  public OptionalLong score(Hill hill, Tally tally) {
    return OptionalLong.of(hill.height());
  }

  /** Whether the coach cannot tell. */
  protected boolean isFoggy(Hill hill) {
    return false;
  }

  @Override
  public Optional<Coach<Hill>> coach() {
    return Optional.of(
        new Coach<>() {
          @Override
          public Hint hint(History<Hill> history, Progress progress) {
            return Hint.of("up 1", "Slow and sure.");
          }

          @Override
          public boolean givesOutlook() {
            return true;
          }

          @Override
          public Outlook outlook(Hill hill, Effort effort, Progress progress) {
            if (isFoggy(hill)) {
              return Outlook.unknown();
            }
            return hill.doomed() || hill.luck().equals("0")
                ? Outlook.lost()
                : Outlook.winnable(Collections.nCopies(hill.top() - hill.height(), "up 1"));
          }
        });
  }
}
