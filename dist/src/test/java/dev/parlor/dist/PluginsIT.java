package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstallCandidate;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jars come and go in the real window. The game is the tutorial's. */
class PluginsIT {
  private static AuthorsFolder author;

  @TempDir Path home;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    author = new AuthorsFolder(folder);
    // It takes an id of the pack's, as the tutorial of 1.0 did.
    String code =
        AuthorsFolder.tutorial("Rules").replace("my-aces", "aces").replace("My Aces", "Aces");
    author.compile(author.write("Rules.java", code));
  }

  private Path acesUp(String file, String version) throws IOException {
    return author.pack(home.resolve(file), "example.Rules", "<html><b>Aces Up", version);
  }

  private static void click(RunningParlor parlor, String name) {
    parlor.waitUntil(name + " shows", () -> parlor.find(name) != null);
    GuiActionRunner.execute(
        () -> {
          JButton button = (JButton) parlor.find(name);
          button.scrollRectToVisible(new Rectangle(button.getSize()));
          button.requestFocusInWindow();
        });
    parlor.waitUntil(name + " has the focus", () -> parlor.find(name).isFocusOwner());
    parlor.robot().pressAndReleaseKey(KeyEvent.VK_SPACE);
  }

  private static void awaitLabel(RunningParlor parlor, String name, String start) {
    parlor.waitUntil(name + " says " + start, () -> parlor.label(name).startsWith(start));
  }

  @Test
  void aDroppedJarIsInstalledOnlyAfterThePromptAndThenPlays() throws IOException {
    Path download = acesUp("downloads/aces.jar", "1.2");
    try (RunningParlor parlor = RunningParlor.withoutBundledGames(home)) {
      WindowFilesIT.drop(parlor, download);
      DialogFixture prompt = parlor.prompt();
      prompt.label("install.name").requireText("<html><b>Aces Up");
      prompt.label("install.version").requireText("1.2");
      prompt.label("install.author").requireText("Ann, as the jar itself says");
      prompt.textBox("install.sum").requireText(InstallCandidate.inspect(download).sha256());
      assertThat(prompt.label("install.warning").text()).contains("your rights");
      parlor.robot().pressAndReleaseKeys(KeyEvent.VK_SPACE, KeyEvent.VK_ENTER);
      parlor.answer("prompt.cancel");
      assertThat(home.resolve("plugins/aces.jar")).doesNotExist();

      WindowFilesIT.drop(parlor, download);
      parlor.answer("prompt.ok");
      awaitLabel(parlor, "notice.text", "Aces Up is now in the lobby.");
      parlor.waitUntil("it has a tile", () -> parlor.find("play.aces-up") != null);
      parlor.withoutMotion().playSeed("aces-up", 1).press(KeyEvent.VK_SPACE);
      assertThat(parlor.match().played()).isEqualTo(1);
    }
  }

  @Test
  void thePageExplainsDisablesAndRemovesJarsAndInstallsAnExample() throws IOException {
    acesUp("plugins/aces.jar", "1");
    Files.writeString(home.resolve("plugins/page.jar"), "<html>Not Found</html>");
    try (RunningParlor parlor = RunningParlor.in(home)) {
      Catalog catalog = parlor.desktop().services().catalog();
      parlor.turnPage(() -> parlor.command(MenuCommand.PLUGINS));
      assertThat(parlor.label("jar.aces.jar.state")).isEqualTo("Loaded: Aces Up");
      assertThat(parlor.label("jar.page.jar.problem")).contains("not a whole jar", "Download");

      click(parlor, "jar.aces.jar.switch");
      awaitLabel(parlor, "jar.aces.jar.state", "Disabled");
      assertThat(catalog.require("aces-up").jar()).hasFileName("patience.jar");
      click(parlor, "jar.aces.jar.switch");
      awaitLabel(parlor, "jar.aces.jar.state", "Loaded");

      assertThat(parlor.label("conflict.aces-up.state"))
          .isEqualTo("In use: Aces Up, from aces.jar");
      click(parlor, "conflict.aces-up.swap");
      awaitLabel(parlor, "conflict.aces-up.state", "In use: Aces Up, from patience.jar");

      click(parlor, "jar.page.jar.remove");
      parlor.answer("prompt.ok");
      parlor.waitUntil("its row is gone", () -> parlor.find("jar.page.jar") == null);
      assertThat(home.resolve("removed-plugins/page.jar")).exists();

      String war = RunningParlor.builtJar("examples", "war").getFileName().toString();
      click(parlor, "example." + war + ".install");
      awaitLabel(parlor, "jar." + war + ".state", "Loaded: War");
      assertThat(parlor.shows("example." + war)).isFalse();
    }
  }

  @Test
  void reloadsOfAGameThatWasPlayedAndHintedLeaveOnlyTheLastLoader() throws IOException {
    try (RunningParlor parlor = RunningParlor.withoutBundledGames(home).withoutMotion()) {
      Catalog catalog = parlor.desktop().services().catalog();
      List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
      int reloads = LongTests.ENABLED ? 100 : 4;
      for (int version = 0; version <= reloads; version++) {
        catalog.install(InstallCandidate.inspect(acesUp("aces.jar", "1." + version)));
        catalog.load();
        parlor.playSeed("aces-up", 1).press(KeyEvent.VK_SPACE);
        if (version % (reloads / 2) == 0) {
          parlor.command(MenuCommand.HINT).settle();
        }
        assertThat(parlor.match().played()).isEqualTo(1);
        loaders.add(new WeakReference<>(parlor.match().game().getClass().getClassLoader()));
        parlor.show(OpenRequest.lobby());
      }
      assertThat(loaders).extracting(WeakReference::get).last().isNotNull();
      parlor.waitUntil(
          "the old loaders are collected",
          () -> {
            System.gc();
            return loaders.stream().filter(loader -> loader.get() != null).count() == 1;
          });
    }
  }
}
