package dev.parlor.app.terminal;

import static dev.parlor.app.terminal.TerminalPrinter.TEXTS;

import dev.parlor.api.CardGame;
import dev.parlor.api.Ink;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Progress;
import dev.parlor.api.seats.TrickGame;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.TableGames;
import dev.parlor.app.match.Turn;
import dev.parlor.app.play.MatchController;
import dev.parlor.app.play.MatchStarter;
import dev.parlor.app.play.StartOutcome;
import dev.parlor.app.play.StartRequest;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The match of one run of line play or JSON play. It shows the progress of slow work, and puts the
 * controller's questions to a person. A script is never asked: it agrees to give up a match, and is
 * told of a fallback as flags to start with.
 */
public final class LineSession<S> implements AutoCloseable {
  private final MatchStarter starter;
  private final CardGame<S> game;
  private final StandardStreams streams;
  private final boolean person;
  private @Nullable MatchController<S> controller;

  /** Makes a session with no match yet. */
  public LineSession(
      MatchStarter starter, CardGame<S> game, StandardStreams streams, boolean person) {
    this.starter = starter;
    this.game = game;
    this.streams = streams;
    this.person = person;
  }

  CardGame<S> game() {
    return game;
  }

  StandardStreams streams() {
    return streams;
  }

  MatchController<S> controller() {
    return Objects.requireNonNull(controller);
  }

  Match<S> match() {
    return controller().match();
  }

  boolean canResume() {
    return starter.canResume(game);
  }

  /** Starts a match, and returns false if the player would rather not. */
  public boolean start(StartRequest<S> request) throws IOException {
    return follow(withProgress(progress -> starter.start(request, progress)));
  }

  /** Offers the game's fallback for a move that found no deal, and returns whether it was taken. */
  boolean offerFallback(NoDealException none) throws IOException {
    return follow(controller().fallback(none).orElseThrow(() -> none));
  }

  private boolean follow(StartOutcome<S> outcome) throws IOException {
    if (outcome instanceof StartOutcome.NeedsConsent<S> consent) {
      return (!person || confirm(TEXTS.get("play.giveUp"))) && start(consent.ifAgreed());
    }
    if (outcome instanceof StartOutcome.OffersFallback<S> fallback) {
      if (!person) {
        throw NoDealMessage.explained(fallback.cause());
      }
      return confirm(fallback.cause().getMessage() + " " + fallback.offer().label() + "?")
          && start(fallback.ifAccepted());
    }
    close();
    controller = ((StartOutcome.Started<S>) outcome).controller();
    return true;
  }

  /** Asks a person a question, to which anything but yes is no. */
  boolean confirm(String question) throws IOException {
    TerminalPrinter printer = new TerminalPrinter(streams);
    printer.prose(question, Ink.YELLOW);
    printer.prompt(TEXTS.get("prompt.yes") + " ");
    return streams
        .readLine()
        .map(Turn::normalized)
        .filter(answer -> answer.matches("y|yes"))
        .isPresent();
  }

  <T> T withProgress(Function<Progress, T> work) {
    try (ProgressLine progress = streams.progress()) {
      return work.apply(progress);
    }
  }

  /** Makes the steps that are due, and passes on each once it is saved. */
  void finishTurn(Consumer<Turn<S>> saved) {
    try (ProgressLine progress = streams.progress()) {
      controller()
          .finishTurn(
              progress,
              step -> {
                progress.wipe();
                saved.accept(step);
              });
    }
  }

  String help() {
    String notation = game.info().notation();
    if (notation.isEmpty()) {
      String ofPiles = game instanceof TrickGame ? "help.tricks" : "help.table";
      notation = TEXTS.get(TableGames.of(game).isPresent() ? ofPiles : "help.moves");
    }
    return notation + "\n\n" + TEXTS.get("help.commands");
  }

  @Override
  public void close() {
    if (controller != null) {
      controller.close();
    }
  }
}
