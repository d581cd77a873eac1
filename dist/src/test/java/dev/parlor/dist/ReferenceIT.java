package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.CardGame;
import dev.parlor.api.Imported;
import dev.parlor.api.Options;
import dev.parlor.api.Source;
import dev.parlor.api.Status;
import dev.parlor.api.check.GameCheck;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the game in the authors' reference from the page itself, and tries what the page says. */
class ReferenceIT {
  private static final String HEAD =
      """
      package example;
      import dev.parlor.api.*;
      import dev.parlor.api.grid.*;
      import java.time.*;
      import java.util.*;
      """;

  @Test
  void theReferencesGameDoesWhatThePageSays(@TempDir Path root) throws Exception {
    String page = Files.readString(RunningParlor.built().resolve("../../docs/reference.md"));
    AuthorsFolder folder = new AuthorsFolder(root);
    folder.compile(folder.write("Sticks.java", HEAD + blocks(page, "java")));
    folder.write("classes/example/texts.properties", blocks(page, "properties"));

    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.classes().toUri().toURL()})) {
      play((CardGame<?>) loader.loadClass("example.Sticks").getConstructor().newInstance());
    }
  }

  private static String blocks(String page, String language) {
    return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .collect(Collectors.joining());
  }

  private static <S> void play(CardGame<S> game) {
    Options options = game.info().defaults();
    assertThat(game.text(game.start(options.withRulesVersion(1)))).isEqualTo("21 sticks are left.");

    Source mail = Source.of("My game:\nsticks: 3 3 3 3 3 3 2 1\nBye");
    S state = game.start(options);
    for (Imported.Event event : game.formats().get(0).read(mail).orElseThrow().events()) {
      assertThat(event.isMove()).isEqualTo(game.status(state) == Status.PLAYING);
      state = game.play(state, event.text()).orElseThrow();
    }

    assertThat(game.text(state)).isEqualTo("1 stick is left.");
    assertThat(game.finish(state)).containsExactly("1");

    GameCheck.of(game).withGames(20).run().assertPassed();
  }
}
