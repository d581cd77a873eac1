package dev.parlor.minesweeper.tool;

import dev.parlor.api.Source;
import dev.parlor.minesweeper.format.Formats;
import dev.parlor.minesweeper.format.RawvfFormat;
import dev.parlor.minesweeper.format.Replay;
import dev.parlor.minesweeper.rules.BoardRating;
import dev.parlor.minesweeper.rules.FieldFacts;
import java.util.Optional;

/** Prints a board's 3BV and openings, and for a replay its seconds and clicks as well. */
public final class RateTool extends NamedTool {
  public RateTool() {
    super("rate");
  }

  @Override
  public void run(Call call) {
    Source source = file(call);
    Optional<Replay> replay = new RawvfFormat().replay(source);
    BoardRating rating =
        BoardRating.of(replay.map(Replay::layout).orElseGet(() -> Formats.board(source).layout()));
    String play =
        replay
            .map(game -> "\t" + FieldFacts.seconds(game.millis()) + "\t" + game.clicks())
            .orElse("");
    call.out().println(rating.threeBv() + "\t" + rating.openings() + play);
  }
}
