package dev.parlor.app.window.services;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Source;
import dev.parlor.api.Texts;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.play.DailyResults;
import dev.parlor.app.play.FileRecognizer;
import dev.parlor.app.play.MatchController;
import dev.parlor.app.play.MatchStarter;
import dev.parlor.app.play.StartOutcome;
import dev.parlor.app.play.StartRequest;
import dev.parlor.app.window.dialog.DailyCalendar;
import dev.parlor.app.window.dialog.DealDialog;
import dev.parlor.app.window.dialog.OptionsDialog;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Prompt;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.EventQueue;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JCheckBox;

/** Runs the window's requests for a match off the event thread, and asks what they need asked. */
public final class MatchLauncher {
  private static final Texts TEXTS = AppServices.TEXTS;

  private final PageHost window;
  private final AppServices services;
  private final MatchStarter starter;
  private int requests;
  private boolean fromLobby;
  private Ticket dealing = Ticket.NONE;

  public MatchLauncher(PageHost window, AppServices services) {
    this.window = window;
    this.services = services;
    starter = new MatchStarter(services, services::preferences);
  }

  /** Goes on with a game's open match, or else starts one. */
  public void resume(CardGame<?> game) {
    start(withLastOptions(game).unlessOneIsOpen());
    fromLobby = true;
  }

  /** Shows the lobby, in place of a match that is not to be had. */
  public void showLobby() {
    window.showLobbyIfEmpty();
  }

  /** Starts a match with the game's last options. */
  public void startNew(CardGame<?> game) {
    start(withLastOptions(game));
    fromLobby = true;
  }

  /** Returns whether the last request was the plain choice of a game. */
  public boolean isFromLobby() {
    return fromLobby;
  }

  private StartRequest<?> withLastOptions(CardGame<?> game) {
    return StartRequest.shuffle(game, services.lastOptions(game.info()));
  }

  /** Starts a match of the game's newest version, with the options of an earlier match. */
  public void again(CardGame<?> game, Options options) {
    if (!isDealing()) {
      start(StartRequest.shuffle(services.latest(game), options));
    }
  }

  /** Shows a game's options and preferences, keeps them, and starts a match if that is asked. */
  public void askOptions(CardGame<?> game, Options shown) {
    askSettings(game, shown, false);
  }

  /** Shows the same dialog as {@link #askOptions}, with the preferences in front. */
  public void askPreferences(CardGame<?> game, Options shown) {
    askSettings(game, shown, true);
  }

  private void askSettings(CardGame<?> game, Options shown, boolean preferencesFirst) {
    GameInfo info = game.info();
    Options before = services.preferences(info);
    Optional<OptionsDialog.ChosenSettings> chosen =
        new OptionsDialog(game, shown, before).ask(window.frame(), preferencesFirst);
    if (chosen.isPresent() && !chosen.get().preferences().equals(before)) {
      services.settings().putPreferences(info.id(), chosen.get().preferences());
      window.restyle();
    }
    chosen
        .flatMap(OptionsDialog.ChosenSettings::newMatch)
        .ifPresent(options -> startWith(game, options));
  }

  /** Starts a match with options that the player chose, and keeps them for the next. */
  public void startWith(CardGame<?> game, Options options) {
    services.settings().putLastOptions(game.info().id(), options);
    start(StartRequest.shuffle(game, options));
  }

  /** Starts the daily deal of a date. */
  public void startDaily(CardGame<?> game, LocalDate date) {
    read(
        progress -> StartRequest.of(MatchSetup.daily(game, date)),
        failure -> failed(game, failure));
  }

  /** Shows the calendar of a game's daily deals, and starts the one that is chosen. */
  public void askDay(CardGame<?> game) {
    GameInfo info = game.info();
    window
        .busy()
        .run(
            TEXTS.get("calendar"),
            progress -> DailyResults.read(services, info.id(), progress),
            results ->
                new DailyCalendar(results, LocalDate.now(ZoneId.systemDefault()))
                    .ask(window.frame(), info.name())
                    .ifPresent(date -> startDaily(game, date)),
            window::showError,
            () -> {});
  }

  /** Starts the deal that follows a match's in its series. */
  public void startNext(MatchController<?> controller) {
    read(progress -> controller.series().next(), failure -> failed(controller.game(), failure));
  }

  /** Asks for a seed or a deal, and starts a match with it. */
  public void askDeal(CardGame<?> game, Options options) {
    askDeal(game, options, new DealDialog(game), "");
  }

  /** Reading a deal may be slow, so the dialog closes first, and comes back if it will not do. */
  private void askDeal(CardGame<?> game, Options options, DealDialog dialog, String problem) {
    if (!dialog.ask(window.frame(), problem)) {
      return;
    }
    String deal = dialog.deal();
    OptionalLong seed = dialog.seed();
    read(
        progress ->
            seed.isPresent()
                ? StartRequest.of(
                    MatchSetup.random(game, options.values()).withSeed(seed.getAsLong()))
                : FileRecognizer.deal(game, options, Source.of(deal).withProgress(progress)),
        failure -> {
          if (failure instanceof InputException) {
            askDeal(game, options, dialog, String.valueOf(failure.getMessage()));
          } else {
            window.showFailure(game, failure);
          }
        });
  }

  /** Reads a file or a pasted text, and opens whatever it holds. */
  public void open(Supplier<Source> source, Optional<CardGame<?>> atHand) {
    read(
        progress -> new FileRecognizer(services, atHand).read(source.get().withProgress(progress)),
        window::showError);
  }

  private void read(Function<Progress, StartRequest<?>> reading, Consumer<Throwable> failed) {
    window
        .busy()
        .<StartRequest<?>>run(TEXTS.get("reading"), reading, this::start, failed, () -> {});
  }

  /**
   * Carries out a request. A match that has begun has replaced the one at the table, so it is shown
   * even if Stop was pressed a moment too late.
   */
  public <S> void start(StartRequest<S> request) {
    int number = ++requests;
    fromLobby = false;
    dealing =
        window
            .busy()
            .run(
                TEXTS.get("dealing"),
                progress -> {
                  StartOutcome<S> outcome = starter.start(request, progress);
                  if (outcome instanceof StartOutcome.Started<S> started) {
                    EventQueue.invokeLater(() -> show(number, started.controller()));
                  }
                  return outcome;
                },
                this::ask,
                failure -> failed(request.game(), failure),
                window::showLobbyIfEmpty);
  }

  private void show(int number, MatchController<?> controller) {
    if (number == requests) {
      window.busy().abandon();
      window.showMatch(controller);
    } else {
      controller.close();
    }
  }

  /** Puts an outcome's question to the player, or shows its replay. */
  public <S> void ask(StartOutcome<S> outcome) {
    if (outcome instanceof StartOutcome.NeedsConsent<S> consent) {
      window.showLobbyIfEmpty();
      if (agreesToGiveUp(consent.ifAgreed().game().info())) {
        start(consent.ifAgreed());
      }
    } else if (outcome instanceof StartOutcome.OffersFallback<S> fallback) {
      window.showLobbyIfEmpty();
      String why = String.valueOf(fallback.cause().getMessage());
      if (window.confirm(TEXTS.get("noDeal"), why, fallback.offer().label())) {
        start(fallback.ifAccepted());
      }
    } else if (outcome instanceof StartOutcome.ShowsReplay<S> watch) {
      watch.replay().damage().ifPresent(window::say);
      window.showReplay(watch.replay());
    }
  }

  /** Tells the player why there is no match, or no deal for their move. */
  public void failed(CardGame<?> game, Throwable failure) {
    window.showLobbyIfEmpty();
    if (failure instanceof NoDealException) {
      Prompt.tell(window.frame(), TEXTS.get("noDeal"), String.valueOf(failure.getMessage()));
    } else if (failure instanceof InputException) {
      window.showError(failure);
    } else {
      window.showFailure(game, failure);
    }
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
      services.setOn(MenuCommand.ASK_FIRST, false);
      window.refreshCommands();
    }
    return agreed;
  }
}
