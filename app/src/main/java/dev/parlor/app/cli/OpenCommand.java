package dev.parlor.app.cli;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.WindowLauncher;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code parlor open}. */
@Command(name = "open")
final class OpenCommand implements Runnable {
  private final CommandContext context;

  @Parameters(paramLabel = "GAME|FILE", completionCandidates = GameIdCompletions.Games.class)
  private String what = "";

  @Mixin private final SetupOptions setup = new SetupOptions();

  OpenCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    // A game's id has no dot or slash, so a word with one is a file, even if it is missing.
    boolean plainWord = what.matches("[A-Za-z0-9-]+");
    boolean game = plainWord && (context.info(what).isPresent() || !new File(what).isFile());
    OpenRequest request = game ? game() : file();
    WindowLauncher.open(context.data(), context.catalog(), request, () -> System.exit(0));
    context.windowOpened();
  }

  private OpenRequest game() {
    GameInfo info = context.catalog().require(what).info();
    return setup.describesMatch(info)
        ? OpenRequest.game(what, rules -> setup.setup(rules), setup.rules.preferences(info))
        : OpenRequest.game(what, setup.rules.preferences(info));
  }

  private OpenRequest file() {
    if (!setup.isEmpty()) {
      throw new InputException(CommandContext.TEXTS.get("open.setup", what));
    }
    try {
      return OpenRequest.file(Path.of(what));
    } catch (InvalidPathException e) {
      throw new InputException(CommandContext.TEXTS.get("failed.io", e), e);
    }
  }
}
