package dev.parlor.dist.toy;

import dev.parlor.api.CardGame;
import dev.parlor.api.CharGrid;
import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.Fact;
import dev.parlor.api.Format;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Judgement;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Outlook;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Source;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;

/**
 * A game with no view, in which each thing that the window must handle is one move away. All its
 * text looks like markup.
 */
public class Ladder implements CardGame<Ladder.Climb> {
  /** While this system property is true, the computer is still thinking about its move. */
  public static final String THINKING = "ladder.thinking";

  public record Climb(Options options, int rung, int riding, boolean stuck, Status status) {
    Climb at(int next, int ride) {
      Status due = ride > 0 ? Status.AUTOMATIC : Status.PLAYING;
      return new Climb(options, next, ride, stuck, next >= top() ? Status.WON : due);
    }

    Climb with(Status next) {
      return new Climb(options, rung, riding, stuck, next);
    }

    int top() {
      return options.number("top");
    }
  }

  @Override
  public GameInfo info() {
    return describe("ladder", "<html><b>Ladder");
  }

  static GameInfo describe(String id, String name) {
    return GameInfo.of(id, name)
        .withSummary("<html><i>Climb")
        .withRules("<html><u>Go up.\n\nDo not fall.")
        .withOptions(
            Option.number("top", "<html>Top", 10, 2, 99).withHelp("<html>How high"),
            Option.flag("fair", "<html>Fair dice", false),
            Option.choice("fault", "<html>Fault", "none")
                .withChoice("none", "<html>None")
                .withChoice("start", "Start")
                .withChoice("rules", "Rules")
                .withChoice("facts", "Facts")
                .withChoice("coach", "Coach")
                .withChoice("view", "View")
                .withChoice("paint", "Paint")
                .withChoice("listener", "Listener")
                .withChoice("timer", "Timer")
                .withChoice("background", "Background"))
        .withPreferences(Option.text("climber", "<html>Climber", "@", 8))
        .withPresets(Preset.of("stool", "<html>Stool").with("top", 2));
  }

  /** Throws from the second rung on, in a match whose fault lies in the given part. */
  static void failIn(String part, Climb climb) {
    if (climb.options().text("fault").equals(part) && climb.rung() >= 2) {
      throw new IllegalStateException("<html>planted in " + part);
    }
  }

  @Override
  public Climb start(Options options) {
    if (options.number("top") == 13) {
      throw new InputException("No ladder has 13 rungs.");
    }
    return new Climb(options, 0, 0, false, Status.DEALING);
  }

  @Override
  public Status status(Climb climb) {
    return climb.status();
  }

  @Override
  public String deal(Climb climb, Rng rng, Progress progress) {
    failIn("start", climb.at(2, 0));
    while (climb.riding() < 0) {
      progress.report(0.5);
      progress.checkCancelled();
      LockSupport.parkNanos(1_000_000);
    }
    if (climb.options().flag("fair")) {
      throw new NoDealException(
          "There are no fair dice.", Preset.of("any", "Use any dice").with("fair", false));
    }
    return "rung 0";
  }

  @Override
  public Climb dealt(Climb climb, String deal) {
    if (!deal.matches("rung [0-9]")) {
      throw new InputException(InputException.quote(deal) + " names no rung.");
    }
    return climb.at(deal.charAt(5) - '0', 0);
  }

  @Override
  public List<String> moves(Climb climb) {
    return climb.status() == Status.AUTOMATIC
        ? List.of("rise")
        : List.of("up", "ride", "slip", "fall", "wait");
  }

  @Override
  public String automaticMove(Climb climb, Rng rng) {
    while (Boolean.getBoolean(THINKING)) {
      LockSupport.parkNanos(1_000_000);
    }
    return "rise";
  }

  @Override
  public Optional<Climb> play(Climb climb, String move) {
    int rung = climb.rung();
    failIn("rules", climb.at(rung + 1, 0));
    return Optional.ofNullable(
        switch (move) {
          case "up" -> climb.at(climb.stuck() ? rung : rung + 1, 0);
          case "ride" -> climb.at(rung, 3);
          case "rise" -> climb.riding() > 0 ? climb.at(rung + 1, climb.riding() - 1) : null;
          case "slip" -> new Climb(climb.options(), rung, 0, true, Status.PLAYING);
          case "fall" -> climb.with(Status.LOST);
          case "wait" -> climb.at(rung, -1).with(Status.DEALING);
          default -> null;
        });
  }

  @Override
  public String text(Climb climb) {
    return "rung " + climb.rung();
  }

  @Override
  public CharGrid board(Climb climb, Options preferences) {
    return CharGrid.of(preferences.text("climber") + " on " + text(climb));
  }

  @Override
  public String describe(Climb before, String move) {
    return "<html>" + move + " from " + before.rung();
  }

  @Override
  public List<String> finish(Climb climb) {
    return climb.rung() == climb.top() - 2 && !climb.stuck() ? List.of("up", "up") : List.of();
  }

  @Override
  public List<Fact> facts(Climb climb, Tally tally) {
    failIn("facts", climb);
    return List.of(Fact.of("Rung", climb.rung()), Fact.of("<html>Hat", "<html>on"));
  }

  @Override
  public OptionalLong score(Climb climb, Tally tally) {
    return OptionalLong.of(10L * climb.rung());
  }

  @Override
  public boolean keepsBalance(Options options) {
    return true;
  }

  @Override
  public Optional<Coach<Climb>> coach() {
    return Optional.of(new Guide());
  }

  @Override
  public List<Format<Climb>> formats() {
    return List.of(new RungFile());
  }

  static final class Guide implements Coach<Climb> {
    @Override
    public Hint hint(History<Climb> history, Progress progress) {
      return Hint.of("ride", "Riding is quicker.");
    }

    @Override
    public boolean givesOutlook() {
      return true;
    }

    @Override
    public Outlook outlook(Climb climb, Effort effort, Progress progress) {
      return climb.stuck()
          ? Outlook.lost()
          : Outlook.winnable(Collections.nCopies(climb.top() - climb.rung(), "up"));
    }

    @Override
    public Optional<String> deadEnd(History<Climb> history, Progress progress) {
      failIn("coach", history.current());
      return history.current().stuck() ? Optional.of("You are stuck.") : Optional.empty();
    }

    @Override
    public Optional<Judgement> judge(History<Climb> history, Progress progress) {
      return history.current().status() == Status.LOST
          ? Optional.of(Judgement.mistake(Hint.of("up", "There was no need to fall.")))
          : Optional.empty();
    }
  }

  static final class RungFile implements Format<Climb> {
    @Override
    public String name() {
      return "<html>Rungs";
    }

    @Override
    public List<String> extensions() {
      return List.of("rungs");
    }

    @Override
    public Optional<Imported> read(Source source) {
      String text = source.text().strip();
      return text.matches("=+")
          ? Optional.of(Imported.of("rung " + text.length()))
          : Optional.empty();
    }

    @Override
    public boolean writes() {
      return true;
    }

    @Override
    public byte[] write(History<Climb> history) {
      return "=".repeat(history.current().rung()).getBytes(StandardCharsets.UTF_8);
    }
  }
}
