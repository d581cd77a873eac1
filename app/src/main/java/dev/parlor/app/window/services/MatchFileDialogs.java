package dev.parlor.app.window.services;

import dev.parlor.api.CardGame;
import dev.parlor.api.Format;
import dev.parlor.api.History;
import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.app.journal.Header;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.play.FileRecognizer;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.window.dialog.FileDialogs;
import dev.parlor.app.window.dialog.FileKind;
import dev.parlor.app.window.widgets.BackgroundJob;
import dev.parlor.app.window.widgets.MenuCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The dialogs by which matches and deals are opened from files and written to them. */
public final class MatchFileDialogs {
  private static final Texts TEXTS = AppServices.TEXTS;

  private MatchFileDialogs() {}

  /** Asks for a match, a jar, or a file in any format that an installed game reads. */
  public static void askFile(PageHost window, Consumer<Path> chosen) {
    // Listing the endings runs every game's code, which does not belong on the event thread.
    BackgroundJob.start(
        progress -> knownFiles(window.services()),
        known ->
            FileDialogs.open(window.frame(), MenuCommand.OPEN.label(), List.of(known))
                .ifPresent(chosen),
        window::showError);
  }

  private static FileKind knownFiles(AppServices services) {
    Set<String> endings = new LinkedHashSet<>(List.of(Journal.EXTENSION, "jar"));
    FileRecognizer recognizer = new FileRecognizer(services, Optional.empty());
    for (InstalledGame game : services.catalog().games()) {
      endings.addAll(recognizer.endings(game.game()));
    }
    endings.remove("");
    return new FileKind(TEXTS.get("kind.known"), List.copyOf(endings));
  }

  /** Asks where to, and writes a journal. */
  public static void saveAs(PageHost window, Supplier<Journal> journal, Consumer<String> say) {
    FileKind kind = new FileKind(TEXTS.get("kind.match"), List.of(Journal.EXTENSION));
    String name = suggestedName(journal.get().header()) + "." + Journal.EXTENSION;
    FileDialogs.save(window.frame(), MenuCommand.SAVE_AS.label(), name, List.of(kind))
        .ifPresent(target -> write(window, target.file(), () -> journal.get().bytes(), say));
  }

  public static boolean canExport(CardGame<?> game) {
    return game.formats().stream().anyMatch(Format::writes);
  }

  /** Asks where to and in which of the game's formats, and writes a match. */
  public static <S> void export(
      PageHost window, CardGame<S> game, Header header, History<S> history, Consumer<String> say) {
    List<Format<S>> formats = game.formats().stream().filter(Format::writes).toList();
    List<FileKind> kinds = new ArrayList<>();
    for (Format<S> format : formats) {
      List<String> endings = format.extensions().isEmpty() ? List.of("txt") : format.extensions();
      kinds.add(new FileKind(format.name(), endings));
    }
    FileDialogs.save(window.frame(), MenuCommand.EXPORT.label(), suggestedName(header), kinds)
        .ifPresent(
            target -> {
              Format<S> format = formats.get(kinds.indexOf(target.kind()));
              write(window, target.file(), () -> format.write(history), say);
            });
  }

  private static String suggestedName(Header header) {
    return header.gameId() + "-" + LocalDate.ofInstant(header.started(), ZoneId.systemDefault());
  }

  private static void write(
      PageHost window, Path file, Supplier<byte[]> bytes, Consumer<String> say) {
    BackgroundJob.start(
        progress -> {
          try {
            DataFolder.writeAtomically(file, bytes.get());
            return TEXTS.get("written", file);
          } catch (IOException e) {
            throw new InputException(TEXTS.get("unwritten", file, DataFolder.cause(e)), e);
          }
        },
        say,
        window::showError);
  }
}
