package dev.parlor.app.cli;

import dev.parlor.api.Texts;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.scaffold.ProjectKind;
import dev.parlor.app.scaffold.Scaffold;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor new}. */
@Command(name = "new")
final class NewCommand implements Runnable {
  private static final Texts TEXTS = Texts.of(Scaffold.class);

  private final CommandContext context;

  @Parameters(index = "0", paramLabel = "ID")
  private String id = "";

  @Parameters(index = "1", arity = "0..1", paramLabel = "DIR")
  private @Nullable Path folder;

  @Option(names = "--kind", paramLabel = "KIND")
  private String kind = "table";

  NewCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    Catalog catalog = context.catalog();
    ProjectKind chosen = ProjectKind.of(kind);
    Scaffold scaffold = new Scaffold(id, chosen, catalog.shellFolder().resolve("sdk"));
    Path target = folder == null ? Path.of(id) : folder;
    scaffold.writeTo(target);
    context
        .streams()
        .println(TEXTS.get("new.done", target, id, catalog.folder(), chosen.gameClass()));
    if (catalog.find(id).isPresent()) {
      context.streams().error(TEXTS.get("new.taken", id));
    }
  }
}
