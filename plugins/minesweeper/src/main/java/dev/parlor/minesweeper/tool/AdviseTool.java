package dev.parlor.minesweeper.tool;

import dev.parlor.minesweeper.engine.Advice;
import dev.parlor.minesweeper.engine.Impossible;
import dev.parlor.minesweeper.format.PositionText;
import java.util.Iterator;

/** Answers each position on standard input with its safe cells, or with the best guess. */
public final class AdviseTool extends NamedTool {
  public AdviseTool() {
    super("advise");
  }

  @Override
  public void run(Call call) {
    if (!call.arguments().isEmpty()) {
      throw misuse(TEXTS.get("noArguments"));
    }
    Iterator<String> lines =
        call.in().lines().filter(line -> !PositionText.isBlank(line)).iterator();
    while (lines.hasNext()) {
      PositionText text = PositionText.read(lines);
      call.out().println(answer(text, Advice.of(text.position(), call.progress())));
      call.out().flush();
    }
  }

  private static String answer(PositionText text, Advice advice) {
    if (advice instanceof Impossible impossible) {
      throw text.refusal(impossible);
    }
    if (advice instanceof Advice.Guess guess) {
      return "guess " + text.size().name(guess.cell());
    }
    StringBuilder line = new StringBuilder("safe");
    if (advice instanceof Advice.Safe safe) {
      safe.cells().forEach(cell -> line.append(' ').append(text.size().name(cell)));
    }
    return line.toString();
  }
}
