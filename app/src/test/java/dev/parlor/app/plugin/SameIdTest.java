package dev.parlor.app.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.CardGame;
import dev.parlor.api.Progress;
import dev.parlor.api.Source;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.play.FileRecognizer;
import dev.parlor.app.play.PlayServices;
import dev.parlor.app.stats.Result;
import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pack's game beside a stranger's jar, or an old example, that has the same id. */
class SameIdTest {
  @TempDir Path root;
  private final List<String> warnings = new ArrayList<>();
  private Catalog catalog;
  private PlayServices services;

  @AfterEach
  void close() {
    if (catalog != null) {
      catalog.close();
      services.folder().diskTasks().flush();
    }
  }

  private void restart() {
    close();
    DataFolder folder = new DataFolder(root.resolve("data"));
    folder.onWarning(warnings::add);
    catalog = new Catalog(folder, root.resolve("shell"));
    catalog.load();
    services = new PlayServices(folder, catalog);
  }

  private void addPack(String predecessor) throws IOException {
    GameJar.of("spider")
        .withVersion("9")
        .with("toy/publisher", "parlor")
        .with("toy/predecessor", predecessor)
        .writeTo(root.resolve("shell/plugins/pack.jar"));
    restart();
  }

  private Path addStranger() throws IOException {
    Path jar =
        GameJar.of("spider").withVersion("1").writeTo(root.resolve("data/plugins/theirs.jar"));
    restart();
    return jar;
  }

  private void addExample() throws IOException {
    GameJar.of("spider")
        .withVersion("99")
        .with(JarContents.SERVICES, "toy.Game$Example")
        .writeTo(root.resolve("data/plugins/example.jar"));
    restart();
  }

  private CardGame<?> game() {
    return catalog.require("spider").game();
  }

  private String jarInUse() {
    return catalog.require("spider").jar().getFileName().toString();
  }

  /** Gives up one match and leaves another open, each with so many moves. */
  private <S> Source play(CardGame<S> game, int moves) {
    Source file = Source.of("");
    for (int i = 0; i < 2; i++) {
      try (Match<S> match =
          services.matches().start(MatchSetup.random(game, Map.of()), Progress.NONE)) {
        IntStream.range(0, moves).forEach(move -> match.commit(match.turn("go")));
        file = Source.of(match.journal().text());
      }
    }
    return file;
  }

  private void assertHasOnly(int moves) {
    assertThat(services.statistics().total("spider").results())
        .extracting(Result::moves)
        .isEqualTo(moves == 0 ? List.of() : List.of(moves));
    assertThat(services.matches().gamesWithOpenMatch().contains("spider")).isEqualTo(moves > 0);
    Optional<? extends Match<?>> open = services.matches().resume(game());
    assertThat(open.map(Match::played).orElse(0)).isEqualTo(moves);
    open.ifPresent(Match::close);
    assertThat(catalog.problems()).isEmpty();
    assertThat(warnings).isEmpty();
  }

  private void assertRefuses(Source match) {
    assertThatThrownBy(() -> new FileRecognizer(services, Optional.empty()).read(match))
        .hasMessageContaining("another game");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "toy.Game$Example"})
  void aStrangersJarKeepsItsIdAndNeitherGameEverHasTheOthersMatches(String predecessor)
      throws IOException {
    Path stranger = addStranger();
    Source theirs = play(game(), 2);
    addPack(predecessor);
    assertThat(jarInUse()).isEqualTo("theirs.jar");
    assertHasOnly(2);

    byte[] jar = Files.readAllBytes(stranger);
    Files.delete(stranger);
    restart();
    assertHasOnly(0);
    assertRefuses(theirs);
    Source ours = play(game(), 3);
    assertHasOnly(3);

    Files.write(stranger, jar);
    restart();
    assertHasOnly(2);
    assertRefuses(ours);
  }

  @Test
  void thePlayersChoiceHoldsAndCanBeTakenBack() throws IOException {
    addStranger();
    play(game(), 2);
    addPack("");
    catalog.choose(catalog.conflicts().get(0).waiting());
    assertThat(jarInUse()).isEqualTo("pack.jar");
    restart();
    assertThat(jarInUse()).isEqualTo("pack.jar");
    assertHasOnly(0);
    catalog.choose(catalog.conflicts().get(0).waiting());
    assertHasOnly(2);
  }

  @Test
  void anOldExampleGivesWayWithItsMatchesWhichALaterStrangerNeverGets() throws IOException {
    addExample();
    Source examples = play(game(), 2);
    addPack("toy.Game$Example");
    assertThat(jarInUse()).isEqualTo("pack.jar");
    assertThat(catalog.conflicts()).isEmpty();
    assertHasOnly(2);

    Path stranger = addStranger();
    assertHasOnly(0);
    assertRefuses(examples);
    Source theirs = play(game(), 3);
    assertHasOnly(3);

    Files.delete(stranger);
    restart();
    assertHasOnly(2);
    assertRefuses(theirs);
  }
}
