package dev.parlor.app.cli;

import static dev.parlor.app.cli.CommandContext.TEXTS;

import dev.parlor.api.CardGame;
import dev.parlor.api.Fact;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Hint;
import dev.parlor.api.Ink;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Preset;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.app.match.CoachQueries;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.match.Turn;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.terminal.NoDealMessage;
import dev.parlor.app.terminal.NumberedMenu;
import dev.parlor.app.terminal.StandardStreams;
import dev.parlor.app.terminal.TerminalPrinter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** {@code play} for a person: menus, the board, a move a line, and a game-over screen. */
final class LinePlay<S> {
  private static final int MOVES_SHOWN = 100;

  private final Seat<S> seat;
  private final CardGame<S> game;
  private final GameInfo info;
  private final StandardStreams streams;
  private final TerminalPrinter screen;

  LinePlay(Seat<S> seat, StandardStreams streams) {
    this.seat = seat;
    this.streams = streams;
    game = seat.game();
    info = game.info();
    screen = new TerminalPrinter(streams);
  }

  void runFromMenu(MatchSetup<S> first) throws IOException {
    MatchSetup<S> setup = first;
    while (true) {
      screen.clear();
      screen.banner(info.name().toUpperCase(Locale.ROOT), Ink.GREEN);
      screen.prose(info.summary(), Ink.DIM);
      NumberedMenu menu =
          seat.hasOpenMatch() ? new NumberedMenu().add("continue") : new NumberedMenu();
      menu.add("start", TEXTS.get("menu.start", RuleSet.of(info, setup.options()).label()));
      if (!info.presets().isEmpty()) {
        menu.add("level");
      }
      String choice = menu.add("quit").ask(screen, streams).orElse("quit");
      if (choice.equals("quit")) {
        return;
      }
      if (choice.equals("level")) {
        setup = level().map(Preset::values).map(first::with).orElse(setup);
      } else {
        if (choice.equals("start") || !seat.resume()) {
          seat.start(setup);
        }
        run();
        return;
      }
    }
  }

  private Optional<Preset> level() throws IOException {
    if (info.presets().isEmpty()) {
      throw new InputException(TEXTS.get("level.none", info.name()));
    }
    NumberedMenu menu = new NumberedMenu();
    info.presets().forEach(preset -> menu.add(preset.id(), preset.label()));
    screen.line(TEXTS.get("level.title"), Ink.BRIGHT);
    return menu.ask(screen, streams).map(id -> MatchSetup.preset(info, id));
  }

  void run() throws IOException {
    show(List.of(TEXTS.get("play.start")));
    while (true) {
      screen.prompt(defaultMove().map(move -> TEXTS.get("prompt.default", move) + " ").orElse(""));
      String line = streams.readLine().map(Turn::normalized).orElse("quit");
      String chosen = seat.match().status().isEnded() ? endMenu().pick(line).orElse(line) : line;
      if (chosen.equals("quit") || streams.out().checkError()) {
        screen.line(TEXTS.get(farewell(), info.id()), Ink.DIM);
        return;
      }
      try {
        obey(chosen.isEmpty() ? defaultMove().orElse("") : chosen);
      } catch (InputException e) {
        screen.prose(String.valueOf(e.getMessage()), Ink.RED);
      }
    }
  }

  private String farewell() {
    Match<S> match = seat.match();
    return match.status().isEnded() || !match.isSaved() ? "play.bye" : "play.kept";
  }

  private Optional<String> defaultMove() {
    Match<S> match = seat.match();
    return match.status().isEnded() ? Optional.empty() : game.defaultMove(match.state());
  }

  private void obey(String line) throws IOException {
    Match<S> match = seat.match();
    switch (line) {
      case "" -> show(List.of());
      case "undo" -> {
        match.undo();
        show(List.of());
      }
      case "redo" -> {
        match.redo();
        show(List.of());
      }
      case "hint" -> say(seat.hint());
      case "moves" -> listMoves();
      case "help" -> screen.prose(seat.help() + "\n" + TEXTS.get("help.console"), Ink.PLAIN);
      default -> {
        // A game's own move outranks a command that the contract does not reserve.
        if (!match.status().isEnded() && game.play(match.state(), line).isPresent()) {
          move(line);
        } else {
          obeyExtra(line);
        }
      }
    }
  }

  private void obeyExtra(String line) throws IOException {
    Match<S> match = seat.match();
    switch (line) {
      case "rules" -> screen.prose(info.rules(), Ink.PLAIN);
      case "new" -> replace(MatchSetup.random(game, match.options().values()));
      case "restart" -> replace(match.restart());
      case "level" -> {
        Optional<Preset> level = level();
        if (level.isPresent()) {
          replace(MatchSetup.random(game, match.options().with(level.get().values()).values()));
        }
      }
      case "finish" -> show(news(seat.finish()));
      case "way" -> say(seat.way());
      case "where" -> whereLost();
      default -> move(line);
    }
  }

  private void move(String move) throws IOException {
    try {
      show(news(seat.play(move)));
    } catch (NoDealException e) {
      if (e.fallback().isEmpty() || !streams.isTerminal()) {
        throw NoDealMessage.explained(e);
      }
      Preset offer = e.fallback().get();
      if (confirm(e.getMessage() + " " + offer.label() + "?")) {
        seat.start(MatchSetup.random(game, seat.match().options().with(offer.values()).values()));
        show(news(seat.play(move)));
      }
    }
  }

  private boolean confirm(String question) throws IOException {
    screen.prose(question, Ink.YELLOW);
    screen.prompt(TEXTS.get("prompt.yes") + " ");
    return streams
        .readLine()
        .map(Turn::normalized)
        .filter(answer -> answer.matches("y|yes"))
        .isPresent();
  }

  private void replace(MatchSetup<S> setup) throws IOException {
    if (!streams.isTerminal() || !seat.hasMatchInProgress() || confirm(TEXTS.get("play.giveUp"))) {
      seat.start(setup);
      show(List.of());
    }
  }

  private void whereLost() throws IOException {
    CoachQueries.Loss loss = seat.whereLost();
    screen.prose(loss.sentence(), Ink.YELLOW);
    loss.better().ifPresent(this::say);
    if (loss.step().isPresent() && streams.isTerminal() && confirm(TEXTS.get("play.back"))) {
      seat.match().undoTo(loss.step().get());
      show(loss.better().map(Hint::reason).stream().toList());
    }
  }

  private void say(Hint hint) {
    String line =
        hint.move().map(move -> TEXTS.get("hint", move, hint.reason())).orElse(hint.reason());
    screen.prose(hint.peeked() ? TEXTS.get("hint.peeked", line) : line, Ink.YELLOW);
  }

  private void listMoves() {
    Match<S> match = seat.match();
    List<String> shown = new ArrayList<>();
    Iterator<String> moves =
        (match.status().isEnded() ? List.<String>of() : game.moves(match.state())).iterator();
    while (moves.hasNext() && shown.size() < MOVES_SHOWN) {
      shown.add(moves.next());
    }
    String list = String.join(", ", shown) + (moves.hasNext() ? ", …" : "");
    screen.prose(shown.isEmpty() ? TEXTS.get("moves.none") : list, Ink.PLAIN);
  }

  /**
   * Shows what would be missed of a turn, and returns what happened by itself and the coach's
   * notice.
   */
  private List<String> news(Turn<S> turn) {
    List<String> lines = new ArrayList<>();
    S before = turn.before();
    for (int i = 0; i < turn.steps().size(); i++) {
      Step step = turn.steps().get(i);
      if (!step.isDeal() && !step.isPlayersMove()) {
        lines.add(game.describe(before, step.text()));
        screen.passingBoard(game, before, turn.states().get(i), seat.preferences());
      }
      before = turn.states().get(i);
    }
    seat.notice().ifPresent(lines::add);
    return lines;
  }

  private void show(List<String> news) {
    Match<S> match = seat.match();
    screen.clear();
    screen.board(game, match.state(), seat.preferences());
    List<Fact> facts = new ArrayList<>(seat.facts());
    if (facts.stream().noneMatch(fact -> fact.label().equals(TEXTS.get("time")))) {
      facts.add(Fact.of(TEXTS.get("time"), TimeText.seconds(match.tally().elapsed())));
    }
    screen.facts(facts);
    news.forEach(line -> screen.prose(line, Ink.YELLOW));
    game.message(match.state()).ifPresent(line -> screen.prose(line, Ink.BRIGHT));
    Status status = match.status();
    if (status == Status.PLAYING) {
      screen.buttons(game, match.state());
    }
    if (status.isEnded()) {
      Ink ink = status == Status.WON ? Ink.GREEN : status == Status.LOST ? Ink.RED : Ink.CYAN;
      screen.banner(TEXTS.get("end." + status.name().toLowerCase(Locale.ROOT)), ink);
      endMenu().show(screen);
    }
  }

  private NumberedMenu endMenu() {
    NumberedMenu menu = new NumberedMenu().add("new").add("restart");
    return (info.presets().isEmpty() ? menu : menu.add("level")).add("quit");
  }
}
