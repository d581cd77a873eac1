package dev.parlor.app.plugin;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.app.plugin.PluginJar.State;
import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogTest {
  @TempDir Path root;
  private Path shipped;
  private Path own;
  private Catalog catalog;

  @BeforeEach
  void makeCatalog() {
    shipped = root.resolve("shell/plugins");
    own = root.resolve("data/plugins");
    catalog = new Catalog(data(), root.resolve("shell"));
  }

  @AfterEach
  void close() {
    catalog.close();
  }

  private DataFolder data() {
    return new DataFolder(root.resolve("data"));
  }

  private void restart(Duration timeout, Path... classes) {
    catalog.close();
    PluginFolders pluginFolders =
        Catalog.pluginFolders(data(), root.resolve("shell"), List.of(classes), false);
    catalog = new Catalog(data(), pluginFolders, timeout);
    catalog.load();
  }

  private List<String> ids() {
    return catalog.games().stream().map(InstalledGame::id).toList();
  }

  private PluginJar jar(String name) {
    return catalog.jars().stream().filter(jar -> jar.fileName().equals(name)).findAny().get();
  }

  private static <S> String board(CardGame<S> game) {
    return game.text(game.play(game.start(game.info().defaults()), "go").orElseThrow());
  }

  @Test
  void gamesComeFromBothFoldersInAnyLetterCaseAndAreLogged() throws IOException {
    GameJar.of("whist").withVersion("2.1").writeTo(shipped.resolve("whist.jar"));
    GameJar.of("brag").writeTo(own.resolve("My Game (1).JAR"));
    Files.writeString(own.resolve("._My Game (1).JAR"), "attributes");
    Files.writeString(own.resolve("notes.txt"), "not a jar");
    catalog.load();
    assertThat(ids()).containsExactly("brag", "whist");
    assertThat(catalog.games()).extracting(InstalledGame::version).containsExactly("0", "2.1");
    assertThat(jar("My Game (1).JAR").title()).isEqualTo("My Game (1).JAR");
    assertThat(catalog.problems()).isEmpty();
    assertThat(data().log().file()).content().contains("Loaded whist 2.1", "Loaded brag 0");
  }

  @Test
  void withNoFoldersThereAreNoGamesAndTheRefusalSaysWhereJarsGo() {
    catalog.load();
    assertThatThrownBy(() -> catalog.require("whist"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(own.toString());
  }

  @Test
  void gamesLoadThoughTheDataFolderCannotBeWritten() throws IOException {
    Files.writeString(root.resolve("data"), "a file is in the way");
    GameJar.of("whist").writeTo(shipped.resolve("whist.jar"));
    catalog.load();
    assertThat(board(catalog.require("WHIST").game())).isEqualTo("board");
  }

  @Test
  void eachBrokenJarIsNamedWithItsCauseAndCureAndCostsNoOtherGame() throws IOException {
    byte[] whole = Files.readAllBytes(GameJar.of("whist").writeTo(own.resolve("whist.jar")));
    Files.write(own.resolve("empty.jar"), new byte[0]);
    Files.write(own.resolve("half.jar"), Arrays.copyOf(whole, whole.length / 2));
    whole[whole.length / 3] ^= 0x55;
    Files.write(own.resolve("flipped.jar"), whole);
    GameJar.of("a").without(JarContents.SERVICES).writeTo(own.resolve("services.jar"));
    GameJar.of("a").with(JarContents.SERVICES, "# none").writeTo(own.resolve("nobody.jar"));
    GameJar.of("a").with(JarContents.SERVICES, "toy.Gone").writeTo(own.resolve("gone.jar"));
    GameJar.of("a").with(JarContents.SERVICES, "toy.Game$Late").writeTo(own.resolve("obj.jar"));
    GameJar.of("a").with(JarContents.SERVICES, "toy.Game$Needy").writeTo(own.resolve("needy.jar"));
    GameJar.of("a").with("toy/Game.class", "text").writeTo(own.resolve("damaged.jar"));
    GameJar.of("a")
        .withVice("library")
        .without("toy/Game$Late.class")
        .writeTo(own.resolve("l.jar"));
    GameJar.of("a").withVice("shell").writeTo(own.resolve("shell.jar"));
    GameJar.of("a").withVice("throw").writeTo(own.resolve("throw.jar"));
    GameJar.of("a").forNewerJava().writeTo(own.resolve("java.jar"));
    GameJar.of("a").withManifest("CardGame-Api: 1.10").writeTo(own.resolve("api.jar"));
    GameJar.of("a").withManifest("no colon").writeTo(own.resolve("manifest.jar"));
    GameJar.of("../../escape").writeTo(own.resolve("id.jar"));
    catalog.load();
    assertThat(ids()).containsExactly("whist");
    """
    empty.jar: is empty
    half.jar: not a whole jar
    flipped.jar: not a whole jar
    services.jar: has no META-INF/services/dev.parlor.api.CardGame
    nobody.jar: names no game
    gone.jar: toy.Gone not found
    obj.jar: toy.Game$Late not a subtype
    needy.jar: toy.Game$Needy has no public constructor
    damaged.jar: is damaged
    l.jar: needs the class toy.Game$Late
    shell.jar: needs the class dev.parlor.app.plugin.Catalog
    throw.jar: IllegalStateException: no \uFFFD[31mluck
    java.jar: newer Java
    api.jar: needs version 1.10 of the game API
    manifest.jar: manifest cannot be read
    id.jar: ../../escape
    """
        .lines()
        .map(line -> line.split(": ", 2))
        .forEach(
            expected -> {
              PluginJar jar = jar(expected[0]);
              assertThat(jar.state()).as(expected[0]).isEqualTo(State.BROKEN);
              assertThat(jar.problems()).as(expected[0]).hasSize(1);
              assertThat(jar.problems().get(0).cause()).contains(expected[1]);
              assertThat(jar.problems().get(0).cure()).endsWith(".");
            });
  }

  @Test
  void aBrokenGameCostsNoOtherInTheSameJar() throws IOException {
    GameJar.of("whist")
        .with(JarContents.SERVICES, "toy.Gone\ntoy.Game")
        .writeTo(own.resolve("w.jar"));
    catalog.load();
    assertThat(ids()).containsExactly("whist");
    assertThat(catalog.problems()).singleElement().asString().contains("w.jar", "toy.Gone");
  }

  @Test
  void aJarThatWasBuiltAgainstAnEarlierApiAndBundlesItRunsOnTheShellsCopy() throws IOException {
    Map<String, byte[]> classes = GameJar.againstEarlierApi();
    assertThat(classes).containsKey("dev/parlor/api/CardGame.class");
    GameJar.of("old").with(classes).withManifest("CardGame-Api: 0.9").writeTo(own.resolve("o.jar"));
    catalog.load();
    assertThat(board(catalog.require("old").game())).isEqualTo("board");
    assertThat(catalog.require("old").game().tools()).isEmpty();
  }

  @Test
  void descriptorsReadAsEditorsSaveThem() throws IOException {
    GameJar.of("whist")
        .with(Map.of(JarContents.SERVICES, " toy.Game \r\n\r\n".getBytes(UTF_16)))
        .with(
            "META-INF/MANIFEST.MF",
            "\uFEFFimplementation-title: Whist\r\nImplementation-Version: 3")
        .writeTo(own.resolve("w.jar"));
    catalog.load();
    assertThat(jar("w.jar").title()).isEqualTo("Whist");
    assertThat(catalog.require("whist").version()).isEqualTo("3");
  }

  @Test
  void aMultiReleaseJarGivesItsNewestEntriesThatThisJavaKnows() throws IOException {
    GameJar.of("whist")
        .withManifest("Multi-Release: true")
        .with("META-INF/versions/11/toy/board", "eleven")
        .with("META-INF/versions/999/toy/board", "future")
        .writeTo(own.resolve("w.jar"));
    catalog.load();
    assertThat(board(catalog.require("whist").game())).isEqualTo("eleven");
  }

  @Test
  void aNameIsOnePrintableLine() throws IOException {
    GameJar.of("w")
        .with("toy/name", "A\tB\n\u001B[2J" + "x".repeat(999))
        .writeTo(own.resolve("w.jar"));
    catalog.load();
    assertThat(catalog.require("w").name()).startsWith("A B \uFFFD[2J").hasSizeLessThan(100);
  }

  @Test
  void theNewerVersionWinsNumberByNumberAndThePlayersCopyWinsATie() throws IOException {
    GameJar.of("whist").withVersion("1.10").writeTo(shipped.resolve("new.jar"));
    GameJar.of("whist").withVersion("1.9.5").writeTo(own.resolve("old.jar"));
    catalog.load();
    assertThat(catalog.require("whist").version()).isEqualTo("1.10");
    assertThat(jar("old.jar").state()).isEqualTo(State.SUPERSEDED);
    assertThat(catalog.problems()).singleElement().asString().contains("old.jar", "new.jar");
    Path mine = GameJar.of("whist").withVersion("1.10.0").writeTo(own.resolve("mine.jar"));
    catalog.load();
    assertThat(catalog.require("whist").jar()).isEqualTo(mine);
  }

  @Test
  void aWatchedFolderFollowsItsJarsAndAHeldGameKeepsItsVersion() throws Exception {
    BlockingQueue<List<InstalledGame>> changes = new LinkedBlockingQueue<>();
    catalog.load();
    catalog.addListener(() -> changes.add(catalog.games()));
    catalog.watch();
    Path file = GameJar.of("whist").withVersion("1").writeTo(own.resolve("w.jar"));
    InstalledGame first = next(changes, 1).get(0);
    GameJar.of("whist").withVersion("2.0").writeTo(file);
    InstalledGame second = next(changes, 1).get(0);
    Files.delete(file);
    next(changes, 0);
    // Each needs a class and a resource that it has not yet read.
    assertThat(board(first.game())).isEqualTo("1");
    assertThat(board(second.game())).isEqualTo("2.0");
  }

  private static List<InstalledGame> next(BlockingQueue<List<InstalledGame>> changes, int size)
      throws InterruptedException {
    List<InstalledGame> games = changes.poll(1, TimeUnit.MINUTES);
    assertThat(games).isNotNull();
    return games.size() == size ? games : next(changes, size);
  }

  @Test
  void aJarThatIsStillGrowingIsLeftAlone() throws IOException {
    List<CatalogSnapshot> published = new ArrayList<>();
    PluginFolders pluginFolders =
        Catalog.pluginFolders(data(), root.resolve("shell"), List.of(), false);
    FolderScan scan =
        new FolderScan(
            pluginFolders,
            new PluginStateFiles(null),
            data().log(),
            Catalog.LOAD_TIMEOUT,
            published::add);
    byte[] whole = GameJar.of("whist").bytes();
    Files.createDirectories(own);
    for (int size : new int[] {10, 500, whole.length}) {
      Files.write(own.resolve("w.jar"), Arrays.copyOf(whole, size));
      assertThat(scan.poll()).isTrue();
    }
    assertThat(published).isEmpty();
    assertThat(scan.poll()).isFalse();
    scan.awaitSlowJars();
    scan.close();
    assertThat(published.get(published.size() - 1).games()).hasSize(1);
  }

  @Test
  void aHundredReloadsLeaveNoOldLoaderAndNoPileOfFiles() throws IOException {
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    for (int version = 0; version <= 100; version++) {
      GameJar.of("whist")
          .withVersion("1" + ".0".repeat(version % 30) + version)
          .writeTo(own.resolve("w.jar"));
      catalog.load();
      assertThat(board(catalog.require("whist").game())).endsWith("" + version);
      loaders.add(new WeakReference<>(catalog.require("whist").game().getClass().getClassLoader()));
    }
    System.gc();
    assertThat(loaders).filteredOn(loader -> loader.get() != null).hasSize(1);
    assertThat(root.resolve("data/plugin-state").toFile().list()).hasSize(1);
  }

  @Test
  void aDisabledJarRunsNoCodeUntilItIsEnabled() throws IOException {
    Path ran = root.resolve("ran");
    GameJar.of("whist").withVice("touch " + ran).writeTo(shipped.resolve("w.jar"));
    catalog.load();
    catalog.setEnabled(jar("w.jar"), false);
    Files.delete(ran);
    restart(Catalog.LOAD_TIMEOUT);
    assertThat(jar("w.jar").state()).isEqualTo(State.DISABLED);
    assertThat(ids()).isEmpty();
    assertThat(ran).doesNotExist();
    catalog.setEnabled(jar("w.jar"), true);
    assertThat(ids()).containsExactly("whist");
  }

  @Test
  void aRemovedJarIsKeptAside() throws IOException {
    byte[] content = Files.readAllBytes(GameJar.of("whist").writeTo(own.resolve("w.jar")));
    catalog.load();
    assertThat(catalog.remove(jar("w.jar"))).hasBinaryContent(content);
    assertThat(catalog.jars()).isEmpty();
  }

  @Test
  void anOfferedJarRunsNoCodeUntilItIsInstalled() throws Exception {
    Path ran = root.resolve("ran");
    Path download =
        GameJar.of("whist")
            .withVice("touch " + ran)
            .withManifest("Implementation-Title: Whist", "Implementation-Version: 1.2")
            .writeTo(root.resolve("downloads/w.jar"));
    byte[] unrelated = Files.readAllBytes(GameJar.of("brag").writeTo(own.resolve("w.jar")));
    byte[] sum = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(download));
    InstallCandidate offer = InstallCandidate.inspect(download);
    assertThat(offer)
        .isEqualTo(
            new InstallCandidate(download, "Whist", "1.2", "", HexFormat.of().formatHex(sum)));
    assertThat(ran).doesNotExist();
    assertThat(catalog.install(offer).games())
        .extracting(InstalledGame::id)
        .containsExactly("whist");
    assertThat(ran).exists();
    assertThat(root.resolve("data/removed-plugins/w.jar")).hasBinaryContent(unrelated);
  }

  @Test
  void aJarThatChangesAfterItsChecksumWasShownIsNotInstalled() throws IOException {
    InstallCandidate offer =
        InstallCandidate.inspect(GameJar.of("whist").writeTo(root.resolve("w.jar")));
    GameJar.of("brag").writeTo(offer.file());
    assertThatThrownBy(() -> catalog.install(offer)).hasMessageContaining("has changed");
    assertThat(own).doesNotExist();
  }

  @Test
  void aJarThatHangsTwiceIsSkippedUntilItIsRetried() throws IOException {
    Path gate = root.resolve("gate");
    GameJar.of("whist").writeTo(shipped.resolve("whist.jar"));
    GameJar.of("slow").withVice("hang " + gate).writeTo(shipped.resolve("a.jar"));
    Duration soon = Duration.ofMillis(1500);
    for (int start = 0; start < 2; start++) {
      restart(soon);
      assertThat(jar("a.jar").complaints()).singleElement().asString().contains("not finished");
      assertThat(ids()).containsExactly("whist");
    }
    Files.delete(gate);
    restart(soon);
    assertThat(jar("a.jar").state()).isEqualTo(State.SKIPPED);
    assertThat(gate).doesNotExist();
    catalog.retry(jar("a.jar"));
    assertThat(jar("a.jar").state()).isNotEqualTo(State.SKIPPED);
    catalog.load();
    assertThat(gate).exists();
  }

  @Test
  void theOtherGamesAreAnnouncedWhileASlowJarLoads() throws IOException {
    Path gate = root.resolve("gate");
    GameJar.of("slow").withVice("wait " + gate).writeTo(shipped.resolve("a.jar"));
    GameJar.of("whist").writeTo(shipped.resolve("whist.jar"));
    catalog.addListener(
        () -> {
          if (ids().contains("whist") && Files.exists(gate)) {
            assertThat(gate.toFile().delete()).isTrue();
          }
        });
    catalog.load();
    assertThat(ids()).containsExactly("slow", "whist");
  }

  @Test
  void anAuthorsClassesBeatAnyJarAndAreReloaded() throws IOException {
    GameJar.of("whist").withVersion("9").writeTo(own.resolve("w.jar"));
    Path classes = GameJar.of("whist").without("toy/board").unpackTo(root.resolve("classes"));
    Path board = Files.createDirectories(root.resolve("resources/toy")).resolve("board");
    Files.writeString(board, "draft");
    restart(Catalog.LOAD_TIMEOUT, classes, root.resolve("resources"));
    assertThat(board(catalog.require("whist").game())).isEqualTo("draft");
    Files.writeString(board, "second draft");
    catalog.load();
    assertThat(board(catalog.require("whist").game())).isEqualTo("second draft");
  }
}
