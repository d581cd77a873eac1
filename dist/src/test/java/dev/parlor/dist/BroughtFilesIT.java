package dev.parlor.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.Rng;
import dev.parlor.api.Source;
import dev.parlor.api.cards.Decks;
import dev.parlor.app.play.FileRecognizer;
import dev.parlor.app.play.PlayServices;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.store.DataFolder;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the installed games make of right and wrong files, with one of them at the table. */
class BroughtFilesIT {
  private static final String DECK = Decks.format(Decks.shuffled(Decks.standard(), Rng.of(5)));

  @TempDir static Path home;
  private static Catalog catalog;
  private static PlayServices services;

  @BeforeAll
  static void load() {
    DataFolder folder = new DataFolder(home);
    catalog = new Catalog(folder, ParlorProcess.BUILT);
    catalog.load();
    services = new PlayServices(folder, catalog);
  }

  @AfterAll
  static void close() {
    catalog.close();
    services.folder().diskTasks().flush();
  }

  private static String gameFor(String atHand, Source source) {
    Optional<CardGame<?>> game = catalog.find(atHand).map(InstalledGame::game);
    return new FileRecognizer(services, game).read(source).game().info().id();
  }

  private static String refusal(String atHand, Source source) {
    try {
      throw new AssertionError("It opened in " + gameFor(atHand, source));
    } catch (InputException e) {
      return e.getMessage();
    }
  }

  @Test
  void aDeckThatLooksLikeHexIsForTheGameAtHand() {
    String padded = DECK.replaceAll("\\b(\\d)\\b", "0$1");
    assertThat(gameFor("klondike", Source.of("Try this:\n" + padded))).isEqualTo("klondike");
    assertThat(refusal("klondike", Source.of(padded.substring(3))))
        .contains("Klondike", "has 51 cards")
        .doesNotContain("MBF");
    assertThat(refusal("", Source.of(padded))).contains("deck of 52 cards", "Open the game first");
  }

  @Test
  void anotherGamesBoardOpensThereAndItsDamageIsNamedWithThatGame() {
    assertThat(gameFor("klondike", Source.of("*../.../..."))).isEqualTo("minesweeper");
    Source torn = Source.of("board.mbf", new byte[] {9, 9, 0, 10, 1, 1});
    assertThat(refusal("klondike", torn)).contains("board.mbf", "Minesweeper", "cut off");
  }

  @Test
  void aPictureAndAHugeTextAreRefusedForWhatTheyAre() {
    assertThat(refusal("klondike", Source.of("cat.png", new byte[5000]))).contains("not text");
    Source table = Source.of("table.csv", "1,İstanbul\n".repeat(800_000).getBytes(UTF_8));
    assertThat(refusal("klondike", table)).contains("larger than 8 MiB");
  }

  @Test
  void stopEndsTheReadingAtOnce() {
    Source stopped =
        Source.of(DECK)
            .withProgress(
                () -> {
                  throw new CancellationException();
                });
    assertThatThrownBy(() -> gameFor("klondike", stopped))
        .isInstanceOf(CancellationException.class);
  }
}
