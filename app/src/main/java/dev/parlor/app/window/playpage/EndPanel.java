package dev.parlor.app.window.playpage;

import dev.parlor.api.Fact;
import dev.parlor.api.Status;
import dev.parlor.api.Texts;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.play.MatchController;
import dev.parlor.app.stats.NoRecordReason;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.view.ViewTimers;
import dev.parlor.app.window.widgets.MenuCommand;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import javax.swing.JButton;

/** The result of a match, and what the player can do next. */
final class EndPanel {
  private static final Texts TEXTS = PlayPage.TEXTS;
  private static final Duration STRAY_CLICKS = Duration.ofMillis(500);

  private final NoticePanel strip = new NoticePanel("end");
  private final ViewTimers timers;
  private final PageHost window;
  private String figures = "";

  EndPanel(PageHost window, ViewTimers timers) {
    this.timers = timers;
    this.window = window;
  }

  NoticePanel component() {
    return strip;
  }

  /** Shows the result, and returns it in words for a screen reader. */
  String open(Match<?> match, boolean canFindLoss, List<MenuCommand> dealCommands) {
    StringJoiner line = new StringJoiner(" · ");
    List<Fact> facts = match.facts();
    MatchController.timeFact(facts, TimeText.millis(match.tally().elapsed()))
        // A game with a secret deal is played against rivals or the house, and not the clock.
        .filter(time -> !match.game().info().hasSecretDeal())
        .ifPresent(time -> line.add(time.toString()));
    facts.forEach(fact -> line.add(fact.toString()));
    if (match.status() == Status.WON && !match.marks().isEmpty()) {
      String marks =
          match.marks().stream()
              .sorted()
              .map(NoRecordReason::label)
              .collect(Collectors.joining(", "));
      line.add(TEXTS.get("end.marked", marks));
    }
    figures = line.toString();
    List<JButton> buttons = new ArrayList<>();
    dealCommands.forEach(command -> buttons.add(button(command.id(), command)));
    buttons.add(button("again", MenuCommand.NEW));
    buttons.add(button("review", MenuCommand.REVIEW));
    if (canFindLoss) {
      buttons.add(button("where-lost", MenuCommand.WHERE_LOST));
    }
    buttons.add(button("lobby", MenuCommand.LOBBY));
    buttons.add(button("exit", MenuCommand.EXIT));
    String headline = TEXTS.get("end." + match.status().name().toLowerCase(Locale.ROOT));
    // The buttons appear where the board was, under a fast player's next click.
    buttons.forEach(button -> button.setEnabled(false));
    timers.after(STRAY_CLICKS, () -> buttons.forEach(button -> button.setEnabled(true)));
    strip.open(headline, figures, buttons);
    return headline + " " + figures;
  }

  void addSentence(String sentence) {
    strip.setDetail(sentence + "\n" + figures);
  }

  private JButton button(String id, MenuCommand command) {
    return strip.button(id, () -> window.run(command));
  }
}
