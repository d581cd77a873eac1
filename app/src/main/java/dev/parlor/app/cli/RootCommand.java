package dev.parlor.app.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** {@code parlor} itself: its version, its help and its commands. */
@Command(name = "parlor", mixinStandardHelpOptions = true, scope = ScopeType.INHERIT)
final class RootCommand {
  private RootCommand() {}

  private static Map<String, Function<CommandContext, Object>> commands() {
    Map<String, Function<CommandContext, Object>> commands = new LinkedHashMap<>();
    commands.put("open", OpenCommand::new);
    commands.put("list", ListCommand::new);
    commands.put("play", PlayCommand::new);
    commands.put("terminal", FullScreenCommand::new);
    commands.put("deal", DealCommand::new);
    commands.put("solve", SolveCommand::new);
    commands.put("replay", ReplayCommand::new);
    commands.put("history", HistoryCommand::new);
    commands.put("stats", StatsCommand::new);
    commands.put("new", NewCommand::new);
    commands.put("check", CheckCommand::new);
    commands.put("tool", ToolCommand::new);
    commands.put("completion", context -> new CompletionCommand(context, () -> parser(context)));
    return commands;
  }

  /** Returns a parser. Reading annotations is slow, so a command that is named comes alone. */
  static CommandLine parser(CommandContext context, String... arguments) {
    Map<String, Function<CommandContext, Object>> commands = commands();
    boolean named = arguments.length > 0 && commands.containsKey(arguments[0]);
    CommandLine parser = new CommandLine(new RootCommand(), new GameIdCompletions(context));
    String version = RootCommand.class.getPackage().getImplementationVersion();
    parser
        .getCommandSpec()
        .version("Parlor " + Objects.requireNonNullElse(version, "(unpackaged)"));
    commands.forEach(
        (name, command) -> {
          if (!named || name.equals(arguments[0])) {
            parser.addSubcommand(
                name, new CommandLine(command.apply(context), parser.getFactory()));
          }
        });
    return parser.setResourceBundle(ResourceBundle.getBundle("dev.parlor.app.cli.usage"));
  }
}
