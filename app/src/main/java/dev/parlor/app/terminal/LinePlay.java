package dev.parlor.app.terminal;

import static dev.parlor.app.terminal.TerminalPrinter.TEXTS;

import dev.parlor.api.CardGame;
import dev.parlor.api.Fact;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Hint;
import dev.parlor.api.Ink;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.table.ShowButton;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableText;
import dev.parlor.app.match.CoachQueries;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.TableGames;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.match.Turn;
import dev.parlor.app.play.MatchCoach;
import dev.parlor.app.play.MatchController;
import dev.parlor.app.play.StartRequest;
import dev.parlor.app.stats.RuleSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** {@code play} for a person: menus, the board, a move a line, and a game-over printer. */
public final class LinePlay<S> {
  private static final int MOVES_SHOWN = 100;

  private final LineSession<S> session;
  private final CardGame<S> game;
  private final GameInfo info;
  private final StandardStreams streams;
  private final TerminalPrinter printer;

  public LinePlay(LineSession<S> session) {
    this.session = session;
    streams = session.streams();
    game = session.game();
    info = game.info();
    printer = new TerminalPrinter(streams);
  }

  public void runFromMenu(MatchSetup<S> first) throws IOException {
    MatchSetup<S> setup = first;
    while (true) {
      printer.clear();
      printer.banner(info.name().toUpperCase(Locale.ROOT), Ink.GREEN);
      printer.prose(info.summary(), Ink.DIM);
      NumberedMenu menu =
          session.canResume() ? new NumberedMenu().add("continue") : new NumberedMenu();
      menu.add("start", TEXTS.get("menu.start", RuleSet.of(info, setup.options()).label()));
      if (!info.presets().isEmpty()) {
        menu.add("level");
      }
      String choice = menu.add("quit").ask(printer, streams).orElse("quit");
      if (choice.equals("quit")) {
        return;
      }
      if (choice.equals("level")) {
        setup = level().map(Preset::values).map(first::with).orElse(setup);
      } else {
        StartRequest<S> fresh = StartRequest.of(setup);
        if (session.start(choice.equals("start") ? fresh : fresh.unlessOneIsOpen())) {
          run();
          return;
        }
      }
    }
  }

  private Optional<Preset> level() throws IOException {
    if (info.presets().isEmpty()) {
      throw new InputException(TEXTS.get("level.none", info.name()));
    }
    NumberedMenu menu = new NumberedMenu();
    info.presets().forEach(preset -> menu.add(preset.id(), preset.label()));
    printer.line(TEXTS.get("level.title"), Ink.BRIGHT);
    return menu.ask(printer, streams).map(id -> MatchSetup.preset(info, id));
  }

  public void run() throws IOException {
    session.finishTurn(step -> {});
    show(List.of(TEXTS.get("play.start")));
    while (true) {
      printer.prompt(defaultMove().map(move -> TEXTS.get("prompt.default", move) + " ").orElse(""));
      String line = streams.readLine().map(Turn::normalized).orElse("quit");
      String chosen = session.match().status().isEnded() ? endMenu().pick(line).orElse(line) : line;
      if (chosen.equals("quit") || streams.out().checkError()) {
        printer.line(TEXTS.get(farewell(), info.id()), Ink.DIM);
        return;
      }
      try {
        obey(chosen.isEmpty() ? defaultMove().orElse("") : chosen);
      } catch (InputException e) {
        printer.prose(String.valueOf(e.getMessage()), Ink.RED);
      }
    }
  }

  private String farewell() {
    Match<S> match = session.match();
    return match.status().isEnded() || !match.isSaved() ? "play.bye" : "play.kept";
  }

  private Optional<String> defaultMove() {
    Match<S> match = session.match();
    return match.status().isEnded() ? Optional.empty() : game.defaultMove(match.state());
  }

  private void obey(String line) throws IOException {
    Match<S> match = session.match();
    switch (line) {
      case "" -> show(List.of());
      case "undo" -> {
        session.controller().undo();
        show(List.of());
      }
      case "redo" -> {
        session.controller().redo();
        session.finishTurn(step -> {});
        show(List.of());
      }
      case "hint" -> say(session.withProgress(coach()::hint));
      case "moves" -> listMoves();
      case "help" -> printer.prose(session.help() + "\n" + TEXTS.get("help.console"), Ink.PLAIN);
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
    Match<S> match = session.match();
    switch (line) {
      case "rules" -> printer.prose(info.rules(), Ink.PLAIN);
      case "new" -> replace(session.controller().again());
      case "restart" -> replace(session.controller().restart());
      case "level" -> {
        Optional<Preset> level = level();
        if (level.isPresent()) {
          Options options = match.options().with(level.get().values());
          replace(StartRequest.of(MatchSetup.random(game, options.values())));
        }
      }
      case "finish" -> playOut(session.controller().finish());
      case "way" -> say(session.withProgress(coach()::nextWinningMove));
      case "where" -> whereLost();
      default -> showOrMove(line);
    }
  }

  /** Prints what a button of the table shows, if the line is its word. */
  private void showOrMove(String line) throws IOException {
    Optional<ShowButton> button =
        TableGames.of(game).stream()
            .flatMap(piles -> piles.showButtons((Table) session.match().state()).stream())
            .filter(shown -> shown.word().equals(line))
            .findFirst();
    if (button.isEmpty()) {
      move(line);
      return;
    }
    Table content = session.withProgress(button.get()::content);
    printer.grid(TableText.of(content).grid());
    printer.prose(content.message(), Ink.BRIGHT);
  }

  private MatchCoach<S> coach() {
    return session.controller().coach();
  }

  private void move(String move) throws IOException {
    try {
      playOut(session.controller().play(move));
    } catch (NoDealException none) {
      if (session.offerFallback(none)) {
        showOpening();
      }
    }
  }

  private void replace(StartRequest<S> request) throws IOException {
    if (session.start(request)) {
      showOpening();
    }
  }

  private void showOpening() {
    session.finishTurn(step -> {});
    show(List.of());
  }

  private void whereLost() throws IOException {
    CoachQueries.Loss loss = session.withProgress(coach()::losingMove);
    printer.prose(loss.sentence(), Ink.YELLOW);
    loss.better().ifPresent(this::say);
    if (loss.step().isPresent()
        && streams.isTerminal()
        && session.confirm(TEXTS.get("play.back"))) {
      session.controller().undoTo(loss.step().get());
      show(loss.better().map(Hint::reason).stream().toList());
    }
  }

  private void say(Hint hint) {
    String line =
        hint.move().map(move -> TEXTS.get("hint", move, hint.reason())).orElse(hint.reason());
    printer.prose(hint.peeked() ? TEXTS.get("hint.peeked", line) : line, Ink.YELLOW);
  }

  private void listMoves() {
    Match<S> match = session.match();
    List<String> shown = new ArrayList<>();
    Iterator<String> moves =
        (match.status().isEnded() ? List.<String>of() : game.moves(match.state())).iterator();
    while (moves.hasNext() && shown.size() < MOVES_SHOWN) {
      shown.add(moves.next());
    }
    String list = String.join(", ", shown) + (moves.hasNext() ? ", …" : "");
    printer.prose(shown.isEmpty() ? TEXTS.get("moves.none") : list, Ink.PLAIN);
  }

  /**
   * Makes the steps that follow a move, and shows the result with a line for each. A person sees
   * their own move at once, and each of the computer's as it is made.
   */
  private void playOut(Turn<S> turn) {
    List<String> news = new ArrayList<>();
    report(turn, news);
    session.finishTurn(step -> report(step, news));
    session.withProgress(coach()::notice).ifPresent(news::add);
    if (streams.isTerminal()) {
      session.controller().standing().ifPresent(news::add);
    }
    show(news);
  }

  /** Adds a line for each move that was made by itself, and shows any cards that it would hide. */
  private void report(Turn<S> turn, List<String> news) {
    S before = turn.before();
    for (int i = 0; i < turn.steps().size(); i++) {
      Step step = turn.steps().get(i);
      if (!step.isDeal() && !step.isPlayersMove()) {
        news.add(game.describe(before, step.text()));
        printer.passingBoard(
            game, before, turn.states().get(i), session.controller().preferences());
      }
      before = turn.states().get(i);
    }
    if (streams.isTerminal() && session.match().status() == Status.AUTOMATIC) {
      show(news);
      streams.out().flush();
    }
  }

  private void show(List<String> news) {
    Match<S> match = session.match();
    printer.clear();
    printer.board(game, match.state(), session.controller().preferences());
    List<Fact> facts = new ArrayList<>(session.controller().facts());
    MatchController.timeFact(facts, TimeText.seconds(match.tally().elapsed()))
        .ifPresent(facts::add);
    printer.facts(facts);
    news.forEach(line -> printer.prose(line, Ink.YELLOW));
    game.message(match.state()).ifPresent(line -> printer.prose(line, Ink.BRIGHT));
    Status status = match.status();
    if (status == Status.PLAYING) {
      printer.buttons(game, match.state());
    }
    if (status.isEnded()) {
      Ink ink = status == Status.WON ? Ink.GREEN : status == Status.LOST ? Ink.RED : Ink.CYAN;
      printer.banner(TEXTS.get("end." + status.name().toLowerCase(Locale.ROOT)), ink);
      endMenu().show(printer);
    }
  }

  private NumberedMenu endMenu() {
    NumberedMenu menu = new NumberedMenu().add("new").add("restart");
    return (info.presets().isEmpty() ? menu : menu.add("level")).add("quit");
  }
}
