package dev.parlor.app.cli;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.app.ui.Desktop;
import dev.parlor.app.ui.Request;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code parlor open}. */
@Command(name = "open")
final class OpenCommand implements Runnable {
  private final Context context;

  @Parameters(paramLabel = "GAME|FILE", completionCandidates = Completions.Games.class)
  private String what = "";

  @Mixin private final SetupOptions setup = new SetupOptions();

  OpenCommand(Context context) {
    this.context = context;
  }

  @Override
  public void run() {
    // A game's id has no dot or slash, so a word with one is a file, even if it is missing.
    boolean plainWord = what.matches("[A-Za-z0-9-]+");
    boolean game = plainWord && (context.info(what).isPresent() || !new File(what).isFile());
    Request request = game ? game() : file();
    Desktop.open(context.data(), context.catalog(), request, () -> System.exit(0));
    context.windowOpened();
  }

  private Request game() {
    GameInfo info = context.catalog().require(what).info();
    return setup.describesMatch(info)
        ? Request.game(what, rules -> setup.setup(rules), setup.rules.preferences(info))
        : Request.game(what, setup.rules.preferences(info));
  }

  private Request file() {
    if (!setup.isEmpty()) {
      throw new InputException(Context.TEXTS.get("open.setup", what));
    }
    try {
      return Request.file(Path.of(what));
    } catch (InvalidPathException e) {
      throw new InputException(Context.TEXTS.get("failed.io", e), e);
    }
  }
}
