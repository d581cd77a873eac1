package dev.parlor.dist;

import dev.parlor.api.CardGame;
import dev.parlor.app.store.DataFolder;
import dev.parlor.dist.toy.Ladder;
import dev.parlor.dist.toy.PaintedLadder;
import java.awt.Component;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.swing.JTextField;
import org.assertj.swing.edt.GuiActionRunner;

/** Packs the toy games into a jar, which the shell loads like any third-party jar. */
final class ToyJar {
  private ToyJar() {}

  /** Opens the lobby with the toy games alone. */
  static RunningParlor open(Path home) throws IOException {
    write(home.resolve("plugins/toys.jar"));
    return RunningParlor.withoutBundledGames(home);
  }

  static Path write(Path jar) throws IOException {
    return write(jar, List.of(Ladder.class, PaintedLadder.class));
  }

  static Path write(Path jar, List<Class<?>> games) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JarOutputStream out = new JarOutputStream(bytes)) {
      out.putNextEntry(new JarEntry("META-INF/services/" + CardGame.class.getName()));
      for (Class<?> game : games) {
        out.write((game.getName() + "\n").getBytes(StandardCharsets.UTF_8));
      }
      for (Class<?> game : games) {
        for (Class<?> member : game.getNestMembers()) {
          String name = member.getName().replace('.', '/') + ".class";
          out.putNextEntry(new JarEntry(name));
          try (InputStream in = game.getClassLoader().getResourceAsStream(name)) {
            in.transferTo(out);
          }
        }
      }
    }
    DataFolder.writeAtomically(jar, bytes.toByteArray());
    return jar;
  }

  /** Types moves into the view that the shell gives the ladder, and leaves the table unsettled. */
  static void type(RunningParlor parlor, String... moves) {
    for (String move : moves) {
      GuiActionRunner.execute(
          () -> {
            JTextField field = (JTextField) parlor.find("move");
            field.setText(move);
            field.postActionEvent();
          });
    }
  }

  /** Returns what a screen reader is told of a cell of the status bar, or an empty text. */
  static String figure(RunningParlor parlor, String name) {
    Component cell = parlor.find("status." + name);
    return cell == null ? "" : cell.getAccessibleContext().getAccessibleName();
  }
}
