package dev.parlor.minesweeper.format;

import dev.parlor.api.Format;
import dev.parlor.api.Imported;
import dev.parlor.api.Imported.Event;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.Size;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Saved games of Simon Tatham's Mines. Each record is {@code KEY:length:value}. The board is a game
 * ID in two records, and the moves follow, of which those beyond {@code STATEPOS} were undone.
 */
final class TathamSaveFormat implements Format<Field> {
  private static final Pattern SIGNATURE = Pattern.compile("SAVEFILE *+:41:Simon Tatham");
  private static final Pattern RECORD = Pattern.compile("([A-Z]{2,8}) *+:([0-9]{1,7}):(.*)");
  private static final Pattern MOVE = Pattern.compile("([OFC])([0-9]{1,4}),([0-9]{1,4})");
  private static final Pattern SIZE = Pattern.compile("[0-9]{1,9}x[0-9]{1,9}");
  private static final List<String> STEP_KEYS = List.of("MOVE", "SOLVE", "RESTART");

  private record SavedStep(String key, String value) {}

  @Override
  public String name() {
    return Formats.TEXTS.get("save.name");
  }

  @Override
  public Optional<Imported> read(Source source) {
    if (source.size() > Formats.MOST_TEXT_BYTES || !SIGNATURE.matcher(source.head()).find()) {
      return Optional.empty();
    }
    Map<String, String> header = new HashMap<>();
    List<SavedStep> steps = new ArrayList<>();
    for (Iterator<String> lines = Formats.contentLines(source); lines.hasNext(); ) {
      Matcher record = RECORD.matcher(lines.next());
      if (record.matches()) {
        String key = record.group(1);
        String value = value(record, lines);
        if (STEP_KEYS.contains(key)) {
          steps.add(new SavedStep(key, value));
        } else {
          header.putIfAbsent(key, value);
        }
      }
    }
    Deal deal = deal(header);
    String position = required(header, "STATEPOS");
    int played = position.matches("[0-9]{1,9}") ? Integer.parseInt(position) - 1 : -1;
    if (played < 0 || played > steps.size()) {
      throw Formats.refusal("save.missing", "MOVE");
    }
    String seconds = header.getOrDefault("TIME", "");
    long millis =
        seconds.matches("[0-9]{1,7}([.][0-9]+)?") ? (long) (1e3 * Double.parseDouble(seconds)) : 0;
    List<Event> events = events(deal, steps.subList(0, played), Duration.ofMillis(millis));
    return Optional.of(Formats.imported(deal, source.progress()).withEvents(events));
  }

  /** Reads a value to its stated length, over more lines if mail has wrapped it. */
  private static String value(Matcher record, Iterator<String> lines) {
    StringBuilder value = new StringBuilder(record.group(3));
    int length = Integer.parseInt(record.group(2));
    while (value.length() < length && lines.hasNext()) {
      value.append(lines.next());
    }
    if (value.length() < length) {
      throw Formats.refusal("save.short", record.group(1));
    }
    return value.toString();
  }

  private static Deal deal(Map<String, String> header) {
    String game = required(header, "GAME");
    if (!game.equals("Mines")) {
      throw Formats.refusal("save.game", InputException.quote(game));
    }
    Matcher size = SIZE.matcher(required(header, "CPARAMS"));
    String description = required(header, "DESC");
    if (description.startsWith("r")) {
      throw Formats.refusal("save.undealt");
    }
    Optional<Deal> deal =
        size.lookingAt() ? TathamFormat.find(size.group() + ":" + description) : Optional.empty();
    return deal.orElseThrow(() -> Formats.refusal("save.board"));
  }

  private static String required(Map<String, String> header, String key) {
    String value = header.get(key);
    if (value == null) {
      throw Formats.refusal("save.missing", key);
    }
    return value;
  }

  /** Returns the moves since the last restart. A save has only a total time, given to the last. */
  private static List<Event> events(Deal deal, List<SavedStep> steps, Duration time) {
    Size size = deal.layout().size();
    List<CellMove> moves = new ArrayList<>();
    for (SavedStep step : steps) {
      if (step.key().equals("SOLVE")) {
        break;
      } else if (step.key().equals("RESTART")) {
        moves.clear();
      } else {
        Arrays.stream(step.value().split(";")).map(text -> move(text, size)).forEach(moves::add);
      }
    }
    if (!moves.isEmpty() && deal.start() != Size.NOWHERE) {
      // A game that began from an ID has its start cell open, with no move that says so.
      moves.add(0, CellMove.of(Action.OPEN, size, deal.start()));
    }
    Field field = Field.of(deal);
    List<Event> events = new ArrayList<>();
    for (CellMove move : moves) {
      // There a flood leaves a wrong flag in place, so a later move may have nothing to do here.
      Optional<Field> next = field.play(move.action(), move.cell(size));
      if (next.isPresent()) {
        field = next.get();
        events.add(Event.move(Duration.ZERO, move.toString()));
      }
    }
    if (events.size() > 1) {
      events.add(Event.move(time, events.remove(events.size() - 1).text()));
    }
    return events;
  }

  private static CellMove move(String text, Size size) {
    Matcher parts = MOVE.matcher(text);
    int cell =
        parts.matches()
            ? size.cell(Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)))
            : Size.NOWHERE;
    if (cell == Size.NOWHERE) {
      throw Formats.refusal("save.move", InputException.quote(text));
    }
    Action action =
        switch (parts.group(1)) {
          case "O" -> Action.OPEN;
          case "F" -> Action.FLAG;
          default -> Action.CHORD;
        };
    return CellMove.of(action, size, cell);
  }
}
