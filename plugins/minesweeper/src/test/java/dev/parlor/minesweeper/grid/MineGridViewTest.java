package dev.parlor.minesweeper.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Hint;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Step;
import dev.parlor.api.Tally;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.KeyPress.Code;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.api.view.Ticket;
import dev.parlor.minesweeper.TestFields;
import dev.parlor.minesweeper.rules.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class MineGridViewTest {
  private static final String BOARD = "*..../...../..o../....*/...*.";

  private final List<String> log = new ArrayList<>();
  private boolean fromLobby;
  private boolean clockHidden;
  private Field field;
  private GridView<Field> view;

  private Object answer(Object host, Method method, Object[] arguments) {
    switch (method.getName()) {
      case "submit" -> {
        log.add((String) arguments[0]);
        field = TestFields.play(field, (String) arguments[0]);
        view.show(field, Step.move((String) arguments[0]));
      }
      case "again", "leave", "markHelped" -> log.add(method.getName());
      case "start" -> log.add("start " + ((Preset) arguments[0]).id());
      case "background" -> runAtOnce(arguments[0], arguments[1]);
      default -> {}
    }
    return switch (method.getName()) {
      case "isLive" -> true;
      case "hidesClock" -> clockHidden;
      case "isFromLobby" -> fromLobby;
      case "tally" -> Tally.NONE;
      case "preferences" -> Options.of(TestFields.GAME.info().preferences());
      default -> Ticket.NONE;
    };
  }

  @SuppressWarnings("unchecked") // They are the two arguments of one call to background.
  private static void runAtOnce(Object work, Object done) {
    ((Consumer<Object>) done).accept(((Function<Progress, ?>) work).apply(Progress.NONE));
  }

  private void open(Field first) {
    Class<?>[] types = {GridHost.class};
    field = first;
    view =
        TestFields.GAME.gridView(
            (GridHost) Proxy.newProxyInstance(types[0].getClassLoader(), types, this::answer));
    view.show(first);
  }

  /** Types keys, with a line end for Enter and arrows for the arrow keys. */
  private String type(String keys) {
    for (char key : keys.toCharArray()) {
      int named = "\n←→↑↓".indexOf(key);
      List<Code> codes = List.of(Code.ENTER, Code.LEFT, Code.RIGHT, Code.UP, Code.DOWN);
      view.key(named < 0 ? KeyPress.of(key) : KeyPress.of(codes.get(named)));
    }
    CharGrid grid = view.draw(80, 22);
    assertThat(grid.height()).isLessThanOrEqualTo(22);
    assertThat(grid.width()).isLessThanOrEqualTo(80);
    return grid.toString();
  }

  private void click(MouseInput.MouseButton button, String rowLabel, int x) {
    List<String> lines = type("").lines().toList();
    String line = lines.stream().filter(l -> l.contains(rowLabel + " |")).findFirst().orElseThrow();
    int column = line.indexOf('|') + 4 * x - 2;
    view.mouse(MouseInput.of(MouseInput.Gesture.PRESS, button, column, lines.indexOf(line)));
    view.mouse(MouseInput.of(MouseInput.Gesture.RELEASE, button, column, lines.indexOf(line)));
  }

  @Test
  void theTitleLeadsThroughTheLevelsToAGame() {
    fromLobby = true;
    open(TestFields.start(9, 9, 10));

    assertThat(type("")).contains("█", "Windows Beginner", "> Start game", "Select level", "Exit");
    assertThat(type("↓\n"))
        .containsSubsequence("5x5", "8x8", "> Windows Beginner (9x9", "10x10", "16x16", "30x16");
    assertThat(type("↓↓↓\n")).contains("Windows Expert", "> Start game");
    type("\n");
    assertThat(log).containsExactly("start expert");
  }

  @Test
  void aResultLeadsToTheRestartMenuAndTheGameOverScreen() {
    open(TestFields.after(BOARD));

    assertThat(type(" 5 5\n")).contains("YOU WIN", "[B-)]").doesNotContain("?");
    assertThat(type("x")).containsSubsequence("> Play again", "Main menu", "Exit");
    assertThat(type("\n↑\n")).contains("Game over");
    type("x");
    assertThat(log).containsExactly("open 3 3", "5 5", "again", "leave");
  }

  @Test
  void theCursorAndALossesVerdictShowWithoutColour() {
    open(TestFields.after(BOARD, "2 1", "flag 1 2"));

    assertThat(type("↑↑←")).contains("1 | ? |[1]| ? |", "2 | F | ? |");
    assertThat(type(" ")).contains("YOU LOSE", "1 |>*<|>1<|", "2 |>X<|");
  }

  @Test
  void fFlagsAtOnceButMayStillBeginATypedMove() {
    open(TestFields.after(BOARD, "3 3"));

    type("1 1f");
    assertThat(log).containsExactly("flag 1 1");
    type("f 5 4\nflag 4 5\n");
    assertThat(TestFields.cells(field)).isEqualTo("F1.../11.../...11/..12F/..1F?");
    type("ачщ");
    assertThat(TestFields.cells(field)).endsWith("/..1??");
  }

  @Test
  void theMouseOpensFlagsAndInFlagModeFlagsWithTheLeftButton() {
    open(TestFields.after(BOARD));

    click(MouseInput.MouseButton.LEFT, "3", 3);
    click(MouseInput.MouseButton.RIGHT, "1", 1);
    type("!");
    click(MouseInput.MouseButton.LEFT, "4", 5);

    assertThat(log).containsExactly("open 3 3", "flag 1 1", "flag 5 4");
  }

  @Test
  void expertFitsAndALargerBoardScrollsWithTheCursor() {
    open(TestFields.start(30, 16, 99));
    assertThat(type("")).contains(" 1 " + "|?".repeat(30) + "|", "16 " + "|?".repeat(30) + "|");

    open(TestFields.start(1000, 1000, 99));
    assertThat(type("")).containsPattern("500 \\|.*\\[\\?]");
    assertThat(type("987 654")).containsPattern("654 \\|.*\\[\\?]").doesNotContain("500 |");
  }

  @Test
  void aHintsNumberAndMineAreMarked() {
    open(TestFields.after(BOARD, "3 3"));

    view.showHint(Hint.of("flag 1 1", "").withEvidence(List.of("clue 2,2", "mine 1,1")));

    assertThat(type("")).contains("1 |[!]| 1 |", "2 | 1 |(1)|");
  }

  @Test
  void theClockCanBeHidden() {
    open(TestFields.after(BOARD, "3 3"));
    assertThat(type("")).contains("TIME 000");

    clockHidden = true;
    assertThat(type("")).contains("TIME ---");
  }

  @Test
  void theOddsReplaceTheHiddenCellsAndMarkTheMatch() {
    open(TestFields.after("_*./.../..*"));

    assertThat(type("%")).contains("| 1 |33 |20 |");
    assertThat(log).containsExactly("markHelped");
  }
}
