package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.CardGame;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.stats.NoRecordReason;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JSlider;
import javax.swing.TransferHandler;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Matches and deals that come from files, the clipboard and the history, and go to them. */
class WindowFilesIT {
  @TempDir static Path home;
  @TempDir Path documents;
  private static RunningParlor parlor;

  @BeforeAll
  static void open() throws IOException {
    parlor = ToyJar.open(home);
  }

  @AfterAll
  static void close() {
    parlor.close();
  }

  static void drop(RunningParlor parlor, Path file) {
    JFrame frame = parlor.window().frame();
    Transferable files =
        new Transferable() {
          @Override
          public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.javaFileListFlavor};
          }

          @Override
          public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.equals(DataFlavor.javaFileListFlavor);
          }

          @Override
          public Object getTransferData(DataFlavor flavor) {
            return List.of(file.toFile());
          }
        };

    GuiActionRunner.execute(
        () ->
            frame
                .getTransferHandler()
                .importData(new TransferHandler.TransferSupport(frame, files)));
  }

  private static void choose(MenuCommand command, Path file) {
    JFileChooser chooser = parlor.command(command).prompt().fileChooser().target();
    GuiActionRunner.execute(
        () -> {
          chooser.setSelectedFile(file.toFile());
          chooser.approveSelection();
        });
    parlor.waitUntil("the dialog has gone", () -> parlor.window().frame().getFocusOwner() != null);
  }

  @Test
  void aSavedMatchOpensAsAGuestsAfterNotepadHasHadIt() throws IOException {
    parlor.playRandom("ladder").press(KeyEvent.VK_SPACE, KeyEvent.VK_SPACE);
    choose(MenuCommand.SAVE_AS, documents.resolve("für dich"));
    parlor.waitUntil("it is saved", () -> parlor.message().startsWith("Saved as"));
    Path saved = documents.resolve("für dich.parlor");
    Files.writeString(
        saved, Files.readString(saved).replace("\n", "\r\n\r\n"), StandardCharsets.UTF_16);

    parlor.playRandom("ladder");
    parlor.turnPage(() -> choose(MenuCommand.OPEN, saved));
    assertThat(parlor.text()).isEqualTo("rung 2");
    assertThat(parlor.match().marks()).contains(NoRecordReason.GUEST);
  }

  @Test
  void anExportedFileThatIsDroppedOnTheLobbyFindsItsGame() {
    parlor.playDeal("ladder", "rung 3");
    choose(MenuCommand.EXPORT, documents.resolve("three"));
    parlor.waitUntil("it is saved", () -> parlor.message().startsWith("Saved as"));
    assertThat(documents.resolve("three.rungs")).hasContent("===");

    parlor.show(OpenRequest.lobby()).turnPage(() -> drop(parlor, documents.resolve("three.rungs")));
    assertThat(parlor.text()).isEqualTo("rung 3");
  }

  @Test
  void aFileThatCannotBeOpenedIsNamedAndTheMatchGoesOn() throws IOException {
    parlor.playDeal("ladder", "rung 5");
    drop(parlor, Files.writeString(documents.resolve("list.txt"), "eggs"));
    assertThat(parlor.prompt().label("prompt.text").text())
        .contains("list.txt", "'eggs' names no rung");
    parlor.answer("prompt.ok").press(KeyEvent.VK_SPACE);
    assertThat(parlor.text()).isEqualTo("rung 6");
  }

  @Test
  void aCopiedDealIsPasted() {
    parlor.playDeal("painted", "rung 7").command(MenuCommand.COPY_DEAL).settle();
    parlor.playRandom("painted").turnPage(() -> parlor.command(MenuCommand.PASTE_DEAL));
    assertThat(parlor.text()).isEqualTo("rung 7");
  }

  @Test
  void aSeedIsEnteredOnceItIsInRange() {
    DialogFixture dialog = parlor.playRandom("ladder").command(MenuCommand.ENTER_DEAL).prompt();
    dialog.textBox("number").setText("9".repeat(20));
    dialog.button("prompt.ok").click();
    assertThat(dialog.label("prompt.problem").text()).contains("9".repeat(20));
    dialog.textBox("number").setText(" 12 ");
    parlor.turnPage(() -> parlor.answer("prompt.ok"));
    assertThat(parlor.match().header().seed()).isEqualTo(12);
  }

  @Test
  void aDealThatIsTypedAsASeedIsReadAsADealAndComesBackToBeMended() {
    parlor
        .playRandom("ladder")
        .command(MenuCommand.ENTER_DEAL)
        .prompt()
        .textBox("number")
        .setText("rung x");
    JDialog first = (JDialog) parlor.prompt().target();
    parlor.prompt().button("prompt.ok").click();
    parlor.waitUntil("the dialog closes", () -> !first.isShowing());
    parlor.prompt().label("prompt.problem").requireText("'rung x' names no rung.");
    parlor.prompt().textBox("deal").requireText("rung x").setText("\n rung  4 \n");
    parlor.turnPage(() -> parlor.answer("prompt.ok"));
    assertThat(parlor.text()).isEqualTo("rung 4");
  }

  @Test
  void theDailyDealIsThatOfTheDate() {
    LocalDate before = LocalDate.now(ZoneId.systemDefault());
    parlor.playRandom("ladder").turnPage(() -> parlor.command(MenuCommand.DAILY));
    CardGame<?> game = parlor.match().game();
    assertThat(parlor.match().header().seed())
        .isIn(
            MatchSetup.daily(game, before).seed(),
            MatchSetup.daily(game, before.plusDays(1)).seed());
  }

  @Test
  void aPastMatchIsCountedAndCanBeSteppedScrubbedRunAndPlayedOn() {
    parlor.playRandom("ladder", "top=4");
    ToyJar.type(parlor, "up", "up", "up", "up");
    parlor.settle().turnPage(() -> parlor.command(MenuCommand.STATISTICS));
    parlor.waitUntil("the figures", () -> parlor.label("figure.rate").equals("100%"));
    parlor.frame().table("records.times").requireRowCount(1);

    parlor.turnPage(() -> parlor.command(MenuCommand.HISTORY));
    parlor.waitUntil("the list", () -> parlor.label("history.detail").contains("Rung: 4"));
    parlor.turnPage(() -> parlor.press(KeyEvent.VK_ENTER)).press(KeyEvent.VK_RIGHT);
    assertThat(parlor.label("replay.message")).contains("Rung: 1");
    parlor.press(KeyEvent.VK_SPACE);
    parlor.waitUntil("the end", () -> parlor.label("replay.message").contains("Rung: 4"));
    parlor.frame().button("replay.play-on").requireDisabled();
    JSlider slider = parlor.frame().slider("replay.slider").target();
    GuiActionRunner.execute(() -> slider.setValue(slider.getMinimum() + 2));
    parlor.turnPage(() -> parlor.frame().button("replay.play-on").click());
    assertThat(parlor.text()).isEqualTo("rung 2");
    assertThat(parlor.match().canUndo()).isTrue();
  }
}
