package dev.parlor.app.window.dialog;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.app.window.widgets.Prompt;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Dimension;
import java.awt.Window;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.UIManager;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.filechooser.FileView;
import org.jspecify.annotations.Nullable;

/** Asks for a file to open or to save, starting in the folder of the last one. */
public final class FileDialogs {
  private static final int ENDINGS_SHOWN = 3;

  private static @Nullable File lastFolder;

  private FileDialogs() {}

  /** A file to write, and the kind that was chosen for it. */
  public record Target(Path file, FileKind kind) {}

  /** Returns the chosen file, unless the player cancels. */
  public static Optional<Path> open(Window owner, String title, List<FileKind> kinds) {
    JFileChooser chooser = chooser(title, kinds);
    return chosen(chooser, chooser.showOpenDialog(owner));
  }

  /** Returns where to write, unless the player cancels. It asks before replacing a file. */
  public static Optional<Target> save(
      Window owner, String title, String suggested, List<FileKind> kinds) {
    JFileChooser chooser = chooser(title, kinds);
    chooser.setAcceptAllFileFilterUsed(false);
    chooser.setSelectedFile(new File(suggested));
    while (true) {
      Optional<Path> typed = chosen(chooser, chooser.showSaveDialog(owner));
      if (typed.isEmpty()) {
        return Optional.empty();
      }
      int filter = List.of(chooser.getChoosableFileFilters()).indexOf(chooser.getFileFilter());
      Target target = withEnding(typed.get(), kinds.get(Math.max(0, filter)), kinds);
      Texts texts = OptionsForm.TEXTS;
      String question = texts.get("file.exists", target.file().getFileName());
      if (!Files.exists(target.file())
          || Prompt.confirm(owner, title, question, texts.get("file.replace"))) {
        return Optional.of(target);
      }
    }
  }

  /** A typed ending decides the kind. With none, the file gets the ending of the selected kind. */
  static Target withEnding(Path typed, FileKind selected, List<FileKind> kinds) {
    String name = String.valueOf(typed.getFileName());
    return Stream.concat(Stream.of(selected), kinds.stream())
        .filter(
            kind ->
                kind.endings().stream()
                    .anyMatch(ending -> name.toLowerCase(Locale.ROOT).endsWith("." + ending)))
        .map(kind -> new Target(typed, kind))
        .findFirst()
        .orElseGet(
            () ->
                new Target(typed.resolveSibling(name + "." + selected.endings().get(0)), selected));
  }

  private static Optional<Path> chosen(JFileChooser chooser, int answer) {
    if (answer != JFileChooser.APPROVE_OPTION || chooser.getSelectedFile() == null) {
      return Optional.empty();
    }
    lastFolder = chooser.getCurrentDirectory();
    try {
      return Optional.of(chooser.getSelectedFile().toPath());
    } catch (InvalidPathException e) {
      String name = InputException.quote(chooser.getSelectedFile().getName());
      throw new InputException(OptionsForm.TEXTS.get("file.badName", name), e);
    }
  }

  private static JFileChooser chooser(String title, List<FileKind> kinds) {
    // Renaming in the list would put a name into an editor as it is shown, not as it is.
    UIManager.put("FileChooser.readOnly", true);
    JFileChooser chooser = new JFileChooser(lastFolder);
    chooser.setPreferredSize(UIScale.scale(new Dimension(680, 440)));
    chooser.setDialogTitle(title);
    chooser.setFileView(
        new FileView() {
          @Override
          public String getName(File file) {
            return Widgets.plain(chooser.getFileSystemView().getSystemDisplayName(file));
          }
        });
    for (FileKind kind : kinds) {
      String endings = " (." + String.join(", .", kind.endings()) + ")";
      String label = kind.endings().size() > ENDINGS_SHOWN ? kind.name() : kind.name() + endings;
      chooser.addChoosableFileFilter(
          new FileNameExtensionFilter(Widgets.plain(label), kind.endings().toArray(String[]::new)));
    }
    chooser.setFileFilter(chooser.getChoosableFileFilters()[1]);
    return chooser;
  }
}
