package dev.parlor.app.cli;

import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Tool;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.terminal.ProgressLine;
import dev.parlor.app.terminal.StandardStreams;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

/** {@code parlor tool}. With no tool's name it lists the game's tools. */
@Command(name = "tool", modelTransformer = ToolCommand.RestUntouched.class)
final class ToolCommand implements Callable<Integer> {
  private final CommandContext context;

  @Parameters(
      index = "0",
      paramLabel = "GAME",
      completionCandidates = GameIdCompletions.Games.class)
  private String game = "";

  @Parameters(index = "1..*", paramLabel = "NAME [ARGS]", hideParamSyntax = true)
  private List<String> words = new ArrayList<>();

  /** Whatever follows the game is the tool's to read, flags too. */
  static final class RestUntouched implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      command.parser().stopAtPositional(true);
      return command;
    }
  }

  private record Run(List<String> arguments, StandardStreams streams, Progress progress)
      implements Tool.Call {
    @Override
    public BufferedReader in() {
      try {
        return streams.in();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public PrintWriter out() {
      return streams.out();
    }
  }

  ToolCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    InstalledGame owner = context.catalog().require(game);
    List<Tool> tools = owner.game().tools();
    if (tools.isEmpty()) {
      throw new InputException(CommandContext.TEXTS.get("tool.none", owner.name()));
    }
    if (words.isEmpty() || words.contains("--help")) {
      tools.forEach(tool -> context.streams().println(tool.name() + " " + tool.usage()));
      return 0;
    }
    for (Tool tool : tools) {
      if (tool.name().equalsIgnoreCase(words.get(0))) {
        try (ProgressLine progress = context.streams().progress()) {
          tool.run(
              new Run(List.copyOf(words.subList(1, words.size())), context.streams(), progress));
        }
        return 0;
      }
    }
    String names = String.join(", ", tools.stream().map(Tool::name).toList());
    throw new InputException(
        CommandContext.TEXTS.get(
            "tool.unknown", owner.name(), InputException.quote(words.get(0)), names));
  }
}
