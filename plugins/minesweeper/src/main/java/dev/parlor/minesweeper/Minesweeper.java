package dev.parlor.minesweeper;

import dev.parlor.api.CardGame;
import dev.parlor.api.CharGrid;
import dev.parlor.api.Coach;
import dev.parlor.api.Fact;
import dev.parlor.api.Format;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.api.Tool;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.grid.GridViewable;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Picture;
import dev.parlor.api.view.Viewable;
import dev.parlor.minesweeper.coach.MineCoach;
import dev.parlor.minesweeper.format.Formats;
import dev.parlor.minesweeper.grid.MineGridView;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.FieldFacts;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.MoveText;
import dev.parlor.minesweeper.rules.OptionKeys;
import dev.parlor.minesweeper.rules.Size;
import dev.parlor.minesweeper.tool.AdviseTool;
import dev.parlor.minesweeper.tool.AutoplayTool;
import dev.parlor.minesweeper.tool.OddsTool;
import dev.parlor.minesweeper.tool.RateTool;
import dev.parlor.minesweeper.view.LobbyPicture;
import dev.parlor.minesweeper.view.MineView;
import java.util.List;
import java.util.Optional;

/** Minesweeper. The rules are in {@link Field}; this class connects them to the shell. */
public final class Minesweeper implements CardGame<Field>, Viewable<Field>, GridViewable<Field> {
  @Override
  public GameInfo info() {
    return MinesweeperOptions.INFO;
  }

  @Override
  public Field start(Options options) {
    Size size = new Size(options.number(OptionKeys.WIDTH), options.number(OptionKeys.HEIGHT));
    int mines = options.number(OptionKeys.MINES);
    if (mines >= size.cells()) {
      throw new InputException(
          MinesweeperOptions.TEXTS.get("crowded", size, size.cells() - 1, mines));
    }
    return new Field(size, mines, options);
  }

  @Override
  public Status status(Field field) {
    return field.status();
  }

  @Override
  public String deal(Field field, Rng rng, Progress progress) {
    return MineLayer.deal(field, rng, progress);
  }

  @Override
  public Field dealt(Field field, String deal) {
    return field.dealt(Deal.parse(deal));
  }

  @Override
  public String plainDeal(String typed) {
    return Deal.plain(typed);
  }

  @Override
  public Iterable<String> moves(Field field) {
    return () -> field.legalMoves().map(CellMove::toString).iterator();
  }

  @Override
  public Optional<Field> play(Field field, String move) {
    return CellMove.parse(move).flatMap(read -> field.play(read.action(), read.cell(field.size())));
  }

  @Override
  public String text(Field field) {
    return FieldText.STANDARD.text(field);
  }

  @Override
  public CharGrid board(Field field, Options preferences) {
    return FieldText.of(preferences).board(field);
  }

  @Override
  public String whyNot(Field field, String move) {
    return MoveText.whyNot(field, move);
  }

  @Override
  public String describe(Field before, String move) {
    return CellMove.parse(move).map(read -> MoveText.describe(before, read)).orElse(move);
  }

  @Override
  public Optional<String> message(Field field) {
    return MoveText.message(field);
  }

  @Override
  public List<Fact> facts(Field field, Tally tally) {
    return FieldFacts.of(field, tally);
  }

  @Override
  public boolean clockRuns(Field field) {
    return field.hasBegun();
  }

  @Override
  public Optional<Coach<Field>> coach() {
    return Optional.of(new MineCoach());
  }

  @Override
  public List<Format<Field>> formats() {
    return Formats.ALL;
  }

  @Override
  public List<Tool> tools() {
    return List.of(new OddsTool(), new AdviseTool(), new AutoplayTool(), new RateTool());
  }

  @Override
  public GameView<Field> view(Host host) {
    return new MineView(host);
  }

  @Override
  public GridView<Field> gridView(GridHost host) {
    return new MineGridView(host, info().presets());
  }

  @Override
  public Optional<Picture> picture() {
    return Optional.of(new LobbyPicture());
  }
}
