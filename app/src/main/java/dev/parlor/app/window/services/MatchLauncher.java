package dev.parlor.app.window.services;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Source;
import dev.parlor.api.Texts;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.journal.DealOrigin;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.Replay;
import dev.parlor.app.window.dialog.DealDialog;
import dev.parlor.app.window.dialog.OptionsDialog;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Prompt;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.EventQueue;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JCheckBox;
import org.jspecify.annotations.Nullable;

/** Starts and resumes matches off the event thread, and asks before one in progress is given up. */
public final class MatchLauncher {
  private static final Texts TEXTS = AppServices.TEXTS;

  private final PageHost window;
  private final AppServices services;
  private int requests;
  private Ticket dealing = Ticket.NONE;

  /** Makes a dealer for a window. */
  public MatchLauncher(PageHost window, AppServices services) {
    this.window = window;
    this.services = services;
  }

  /** Goes on with a game's open match, or else starts one. */
  public void resume(CardGame<?> game) {
    seat(
        game,
        progress ->
            services
                .matches()
                .resume(game, progress)
                .<Match<?>>map(open -> open)
                .orElseGet(() -> services.matches().start(usual(game), progress)),
        changes -> startNow(usual(game).with(changes)));
  }

  /** Starts a match with the game's last options. */
  public void startNew(CardGame<?> game) {
    start(usual(game));
  }

  /** Starts a match of the game's newest version, with the options of an earlier match. */
  public void again(CardGame<?> game, Options options) {
    if (!isDealing()) {
      start(withOptions(services.latest(game), options));
    }
  }

  /** Asks for options, and starts a match with them. */
  public void askOptions(CardGame<?> game, Options shown) {
    OptionsDialog.askOptions(window.frame(), game, shown)
        .ifPresent(
            options -> {
              services.settings().putLastOptions(game.info().id(), options);
              start(MatchSetup.random(game, options.values()));
            });
  }

  /** Asks for a seed or a deal, and starts a match with it. */
  public void askDeal(CardGame<?> game, Options options) {
    askDeal(game, options, "", "");
  }

  /** Reading a deal may be slow, so the dialog closes first, and comes back if it will not do. */
  private void askDeal(CardGame<?> game, Options options, String typed, String problem) {
    DealDialog dialog = new DealDialog(game, typed);
    if (!dialog.ask(window.frame(), problem)) {
      return;
    }
    if (dialog.deal().isBlank()) {
      start(withOptions(game, options).withSeed(dialog.seed()));
      return;
    }
    String deal = dialog.deal();
    read(
        () -> FileRecognizer.deal(game, options, Source.of(deal)),
        failure -> {
          if (failure instanceof InputException) {
            askDeal(game, options, deal, String.valueOf(failure.getMessage()));
          } else {
            window.showFailure(game, failure);
          }
        });
  }

  /** Reads a file or a pasted text, and opens whatever it holds. */
  public void take(Supplier<Source> source, Optional<CardGame<?>> atHand) {
    read(() -> new FileRecognizer(services, atHand).read(source.get()), window::showError);
  }

  private void read(Supplier<Consumer<MatchLauncher>> reading, Consumer<Throwable> failed) {
    String what = TEXTS.get("reading");
    window
        .busy()
        .run(what, progress -> reading.get(), begin -> begin.accept(this), failed, () -> {});
  }

  /** Starts a match, once the player has agreed to give up the one in progress. */
  public void start(MatchSetup<?> setup) {
    afterAsking(setup.game(), () -> startNow(setup));
  }

  /** Starts a match without asking. */
  public void startNow(MatchSetup<?> setup) {
    seat(
        setup.game(),
        progress -> services.matches().start(setup, progress),
        changes -> startNow(setup.with(changes)));
  }

  /** Starts a match from a step of a replay. */
  public void playOn(Replay<?> replay, int step) {
    Runnable begin =
        () ->
            seat(
                replay.game(), progress -> services.matches().playOn(replay, step, progress), null);
    if (replay.header().origin() == DealOrigin.GUEST) {
      begin.run();
    } else {
      afterAsking(replay.game(), begin);
    }
  }

  void open(Replay<?> replay) {
    seat(replay.game(), progress -> services.matches().open(replay, progress), null);
  }

  void watch(Replay<?> replay) {
    replay.damage().ifPresent(window::say);
    window.showReplay(replay);
  }

  /** Offers the fallback for a first move that found no deal: the same move under other options. */
  public <S> void retry(Match<S> match, String move, NoDealException failure) {
    offer(
        failure,
        changes -> {
          MatchSetup<S> random =
              MatchSetup.random(match.game(), match.options().values()).with(changes);
          MatchSetup<S> setup =
              match.options().isKnownDeal() ? random.withSeed(match.header().seed()) : random;
          afterAsking(
              match.game(),
              () -> seat(match.game(), progress -> startWith(setup, move, progress), null));
        });
  }

  private <S> Match<S> startWith(MatchSetup<S> setup, String move, Progress progress) {
    Match<S> match = services.matches().start(setup, progress);
    try {
      match.commit(match.turn(move).completed(progress));
    } catch (InputException | CancellationException notMade) {
      // The old match has gone by now, so the new one is shown, without the move.
      services.folder().log().info("The first move was not repeated: " + notMade.getMessage());
    }
    return match;
  }

  /** Returns whether a match is on its way, so that the one at the table should take no move. */
  public boolean isDealing() {
    return window.busy().isRunning(dealing);
  }

  /** Stops any work, and drops a match that was too far along to be stopped. */
  public void abandon() {
    requests++;
    window.busy().abandon();
  }

  private MatchSetup<?> usual(CardGame<?> game) {
    return withOptions(game, services.lastOptions(game.info()));
  }

  /**
   * Options from another version of the game may no longer fit, and must not lock the player out.
   */
  private static MatchSetup<?> withOptions(CardGame<?> game, Options options) {
    try {
      return MatchSetup.random(game, options.values());
    } catch (InputException unfit) {
      return MatchSetup.random(game, Map.of());
    }
  }

  private void afterAsking(CardGame<?> game, Runnable begin) {
    if (!services.isOn(MenuCommand.ASK_FIRST)) {
      begin.run();
      return;
    }
    GameInfo info = game.info();
    Consumer<Boolean> decide =
        inProgress -> {
          if (!inProgress || agreesToGiveUp(info)) {
            begin.run();
          }
        };
    boolean atTable = window.isPlaying(info.id());
    dealing =
        window
            .busy()
            .run(
                TEXTS.get("dealing"),
                progress -> atTable || services.matches().hasMatchInProgress(info.id()),
                decide,
                window::showError,
                () -> {});
  }

  private boolean agreesToGiveUp(GameInfo info) {
    JCheckBox never = Widgets.captioned(new JCheckBox(), TEXTS.get("giveUp.never"));
    never.setName("never-ask");
    String question = TEXTS.get("giveUp.question", info.name());
    boolean agreed =
        new Prompt(window.frame(), TEXTS.get("giveUp.title"), Prompt.text(question))
            .withAside(never)
            .withAct(TEXTS.get("giveUp.act"), () -> {})
            .withCancel()
            .show();
    if (agreed && never.isSelected()) {
      services.turn(MenuCommand.ASK_FIRST, false);
      window.refreshCommands();
    }
    return agreed;
  }

  /**
   * A match that has begun has replaced the one at the table, so it is shown even if Stop was
   * pressed a moment too late.
   */
  private void seat(
      CardGame<?> game,
      Function<Progress, Match<?>> begin,
      @Nullable Consumer<Map<String, String>> fallback) {
    int request = ++requests;
    dealing =
        window
            .busy()
            .run(
                TEXTS.get("dealing"),
                progress -> {
                  Match<?> match = begin.apply(progress);
                  EventQueue.invokeLater(() -> deliver(request, match));
                  return match;
                },
                delivered -> {},
                failure -> {
                  window.showLobbyIfEmpty();
                  if (failure instanceof NoDealException none && fallback != null) {
                    offer(none, fallback);
                  } else if (failure instanceof InputException) {
                    window.showError(failure);
                  } else {
                    window.showFailure(game, failure);
                  }
                },
                window::showLobbyIfEmpty);
  }

  private void deliver(int request, Match<?> match) {
    if (request == requests) {
      window.busy().abandon();
      window.showMatch(match);
    } else {
      match.close();
    }
  }

  private void offer(NoDealException failure, Consumer<Map<String, String>> take) {
    String title = TEXTS.get("noDeal");
    String why = String.valueOf(failure.getMessage());
    Optional<Preset> fallback = failure.fallback();
    if (fallback.isEmpty()) {
      Prompt.tell(window.frame(), title, why);
    } else if (window.confirm(title, why, fallback.get().label())) {
      take.accept(fallback.get().values());
    }
  }
}
