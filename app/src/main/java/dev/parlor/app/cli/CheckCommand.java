package dev.parlor.app.cli;

import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.api.check.GameCheck;
import dev.parlor.api.check.Report;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.plugin.PluginJar;
import dev.parlor.app.plugin.SingleJarLoader;
import dev.parlor.app.terminal.ProgressLine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor check}. */
@Command(name = "check")
final class CheckCommand implements Callable<Integer> {
  private static final Texts TEXTS = Texts.of(SingleJarLoader.class);

  private final CommandContext context;

  @Parameters(index = "0", paramLabel = "JAR")
  private Path file = Path.of("");

  @Option(names = "--games", paramLabel = "N")
  private int games = 2000;

  @Option(names = "--game", paramLabel = "ID")
  private List<String> ids = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N")
  private long seed = 1;

  CheckCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() {
    if (games < 1) {
      throw new InputException(TEXTS.get("check.games", games));
    }
    if (file.toString().isEmpty() || !(Files.isRegularFile(file) || Files.isDirectory(file))) {
      throw new InputException(TEXTS.get("check.missing", file));
    }
    SingleJarLoader jar = new SingleJarLoader(file);
    Thread hook = new Thread(() -> overruleExit(jar), "check exit");
    Runtime.getRuntime().addShutdownHook(hook);
    PluginJar loaded = jar.load();
    loaded.complaints().forEach(context.streams()::error);
    boolean sound = loaded.problems().isEmpty();
    for (InstalledGame game : chosen(loaded.games())) {
      sound &= passes(game);
    }
    return sound ? 0 : CommandRunner.FAULT;
  }

  /** Returns the games that {@code --game} names, or all of them if it is not given. */
  private List<InstalledGame> chosen(List<InstalledGame> all) {
    if (ids.isEmpty() || all.isEmpty()) {
      return all;
    }
    return ids.stream().map(id -> named(all, id)).distinct().toList();
  }

  private InstalledGame named(List<InstalledGame> all, String id) {
    for (InstalledGame game : all) {
      if (game.info().id().equalsIgnoreCase(id.strip())) {
        return game;
      }
    }
    String known =
        all.stream().map(game -> game.info().id()).sorted().collect(Collectors.joining(", "));
    throw new InputException(TEXTS.get("check.game", file, InputException.quote(id), known));
  }

  private boolean passes(InstalledGame game) {
    GameCheck check =
        GameCheck.of(game.game()).withGames(games).withSeed(seed).withClassPath(List.of(file));
    Report report;
    try (ProgressLine progress = context.streams().progress()) {
      report = check.run(progress);
    }
    context.streams().println(report.toString());
    context.streams().out().flush();
    return report.faults().isEmpty();
  }

  /** A game that calls {@code System.exit(0)} must not pass by it. */
  private void overruleExit(SingleJarLoader jar) {
    if (jar.isExiting()) {
      context.streams().error(TEXTS.get("check.exited", file));
      Runtime.getRuntime().halt(CommandRunner.FAULT);
    }
  }
}
