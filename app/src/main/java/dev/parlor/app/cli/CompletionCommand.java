package dev.parlor.app.cli;

import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code parlor completion}. */
@Command(name = "completion")
final class CompletionCommand implements Runnable {
  private final CommandContext context;
  private final Supplier<CommandLine> everything;

  CompletionCommand(CommandContext context, Supplier<CommandLine> everything) {
    this.context = context;
    this.everything = everything;
  }

  @Override
  public void run() {
    context.streams().out().print(AutoComplete.bash("parlor", everything.get()));
  }
}
