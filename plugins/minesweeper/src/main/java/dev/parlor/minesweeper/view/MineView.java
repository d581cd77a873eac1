package dev.parlor.minesweeper.view;

import dev.parlor.api.Hint;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.Texts;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Sound;
import dev.parlor.minesweeper.coach.Evidence;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.OptionKeys;
import dev.parlor.minesweeper.rules.Size;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javax.swing.JComponent;

/** The minefield in the window: it shows each state, with its sounds and animations. */
public final class MineView implements GameView<Field> {
  static final Texts TEXTS = Texts.of(MineView.class);

  private static final Duration TICK = Duration.ofMillis(100);
  private static final String KEYS =
      "left right chord half arrows far space flag mark digits line odds zoom scroll";

  private final Host host;
  private final FieldDisplay display;
  private final FieldPanel panel;
  private final OddsUpdater odds;
  private boolean fresh = true;

  /** Makes a view. It holds a placeholder field until it is shown the first real one. */
  public MineView(Host host) {
    this.host = host;
    display = new FieldDisplay(Field.of(Deal.parse("*../.../...")));
    ClickSubmitter clicks = new ClickSubmitter(host, display);
    panel = new FieldPanel(host, display, clicks);
    odds = new OddsUpdater(host, panel);
    FieldMouse pointer = new FieldMouse(panel, clicks);
    panel.addMouseListener(pointer);
    panel.addMouseMotionListener(pointer);
    panel.addMouseWheelListener(pointer);
    panel.addKeyListener(new FieldKeys(host, panel, clicks));
    restyle();
    host.every(TICK, this::tick);
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public void show(Field field) {
    take(field);
    odds.refresh();
  }

  @Override
  public void show(Field field, Step step) {
    Field before = display.field;
    take(field);
    Optional<CellMove> move = step.isDeal() ? Optional.empty() : CellMove.parse(step.text());
    int cell = move.map(made -> made.cell(field.size())).orElse(field.start());
    if (!host.isLive() && !field.status().isEnded() && cell != Size.NOWHERE) {
      panel.moveCursor(cell);
    }
    if (move.filter(m -> m.action() == Action.FLAG || m.action() == Action.MARK).isPresent()) {
      host.play(Sound.FLAG);
      return;
    }
    odds.refresh();
    if (field.status() == Status.LOST) {
      host.play(Sound.EXPLOSION);
      panel.effects.explode(cell);
    } else if (field.opened() > before.opened()) {
      boolean flood = field.opened() - before.opened() > Size.NEIGHBOURS;
      host.play(flood ? Sound.FLIP : Sound.CLICK);
    }
  }

  private void take(Field field) {
    boolean marksStart = field.start() != Size.NOWHERE && !field.hasBegun() && field.isDealt();
    display.field = field;
    display.evidence = Map.of();
    panel.effects.stop();
    if (fresh) {
      fresh = false;
      display.cursor = field.start() == Size.NOWHERE ? field.size().centre() : field.start();
      panel.adopt(field.size());
    } else if (marksStart && field.moves() == 0) {
      panel.moveCursor(field.start());
    }
    display.cursorShown &= !field.status().isEnded();
    tick();
    panel.repaint();
  }

  private void tick() {
    long seconds = host.tally().elapsed().toSeconds();
    if (seconds != display.seconds) {
      display.seconds = seconds;
      panel.repaint(panel.viewport.header());
    }
  }

  @Override
  public void showHint(Hint hint) {
    Size size = display.field.size();
    display.evidence = Evidence.read(hint, size);
    hint.move().flatMap(CellMove::parse).ifPresent(move -> panel.moveCursor(move.cell(size)));
    panel.repaint();
  }

  @Override
  public void celebrate() {
    panel.effects.celebrate();
  }

  @Override
  public void restyle() {
    display.mouse.setLeftChords(host.preferences().flag(OptionKeys.LEFT_CHORD));
    display.mouse.setQuestionMarks(host.preferences().flag(OptionKeys.QUESTION_MARKS));
    display.typed = "";
    panel.restyle();
  }

  @Override
  public Map<String, String> keys() {
    Map<String, String> keys = new LinkedHashMap<>();
    for (String key : KEYS.split(" ")) {
      keys.put(TEXTS.get("key." + key), TEXTS.get("key." + key + ".does"));
    }
    return keys;
  }
}
