package dev.parlor.app.window.history;

import dev.parlor.api.CardGame;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Judgement;
import dev.parlor.api.Options;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.Tally;
import dev.parlor.api.Texts;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.CoachQueries;
import dev.parlor.app.match.Replay;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.play.MatchCoach;
import dev.parlor.app.window.services.ClipboardText;
import dev.parlor.app.window.services.MatchFileDialogs;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.view.GamePage;
import dev.parlor.app.window.view.GuardedView;
import dev.parlor.app.window.view.ViewOwner;
import dev.parlor.app.window.widgets.Announcer;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Page;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.TextTable;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.TitledPage;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/**
 * Steps through a recorded match. Its place is a number of steps, and the selected row is the step
 * that comes next, so a marked move is seen with the board as it stood before.
 */
public final class ReplayPage<S> extends TitledPage implements GamePage {
  static final Texts TEXTS = Texts.of(ReplayPage.class);
  private static final Duration SHORTEST_GAP = Duration.ofMillis(15);

  private final PageHost window;
  private final Replay<S> replay;
  private final History<S> history;
  private final GuardedView<S> board;
  private final int first;
  private final int last;
  private final int[] numbers;
  private final NavigableMap<Integer, Judgement> remarks = new TreeMap<>();
  private final TextTable<Integer> rows = new TextTable<>();
  private final JTable list;
  private final JSlider slider;
  private final Paragraph message = Widgets.wrapped("", 20).withLines(2);
  private final JLabel clock = Widgets.named(Widgets.heading("", 100), "replay.time", "");
  private final JButton play = button("play", this::togglePlaying);
  private final JButton mistake = button("mistake", this::nextMistake);
  private final JButton playOn;
  private Ticket playing = Ticket.NONE;
  private boolean running;
  private boolean judged = true;
  private int place;

  /** Makes a viewer, which passes the place to play on from to a consumer. */
  public ReplayPage(PageHost window, Replay<S> replay, IntConsumer playOnFrom) {
    super(TEXTS.get("replay.title", replay.game().info().name()), window::popPage);
    this.window = window;
    this.replay = replay;
    history = replay.history();
    board =
        new GuardedView<>(
            replay.game(), replay.game().info(), new ReplayOwner(), window.services());
    last = history.steps().size();
    first = (int) history.steps().stream().takeWhile(Step::isDeal).count();
    place = first;
    numbers = new int[last + 1];
    for (int i = 0; i < last; i++) {
      numbers[i + 1] = numbers[i] + (history.steps().get(i).isPlayersMove() ? 1 : 0);
    }
    rows.withColumn("#", "000 ??", this::number)
        .withWrappedColumn(TEXTS.get("replay.move"), 210, this::words);
    rows.show(IntStream.rangeClosed(first, last).boxed().toList());
    list = rows.table("replay.moves", TEXTS.get("replay.moves"));
    slider =
        Widgets.named(new JSlider(first, last, first), "replay.slider", TEXTS.get("replay.at"));
    playOn = button("play-on", () -> playOnFrom.accept(place));
    with(layOut());
    listen();
  }

  /** Opens the viewer on the move that lost the game, with a better one on the board. */
  public ReplayPage<S> at(CoachQueries.Loss loss) {
    place = Math.max(first, loss.step().orElse(first));
    judged = false;
    loss.better()
        .ifPresent(
            hint -> {
              Hint both = Hint.of(hint.move().orElseThrow(), loss.sentence() + " " + hint.reason());
              remarks.put(place, Judgement.mistake(both));
            });
    return this;
  }

  private JComponent layOut() {
    message.setName("replay.message");
    message.setBorder(ThemedBevel.sunken(1, 6));
    message.setVerticalAlignment(SwingConstants.CENTER);
    JPanel controls = new JPanel(new MigLayout("insets 4 6 4 6, gap 4, hidemode 3"));
    controls.add(button("previous", () -> seek(place - 1)));
    controls.add(play, "w 76::");
    controls.add(button("next", () -> seek(place + 1)));
    controls.add(slider, "growx, pushx, wmin 60");
    controls.add(clock, "gapx 4 8");
    controls.add(mistake);
    controls.add(playOn, "wrap");
    controls.add(message, "span, growx");
    playOn.setVisible(replay.canPlayOn());
    JScrollPane side = new JScrollPane(list);

    JPanel content =
        new JPanel(new MigLayout("insets 0, gap 0, fill", "[grow, fill][fill]", "[grow, fill][]"));
    content.add(board);
    content.add(side, "w 250:30%:480, h 0:0:, wrap");
    content.add(controls, "span, wmin 0");
    return content;
  }

  private void listen() {
    slider.addChangeListener(event -> seek(slider.getValue()));
    list.getSelectionModel()
        .addListSelectionListener(event -> rows.selected(list).ifPresent(this::seek));
    Widgets.onOwnKey(list, KeyEvent.VK_LEFT, () -> seek(place - 1));
    Widgets.onOwnKey(list, KeyEvent.VK_RIGHT, () -> seek(place + 1));
    Widgets.onOwnKey(list, KeyEvent.VK_HOME, () -> seek(first));
    Widgets.onOwnKey(list, KeyEvent.VK_END, () -> seek(last));
    Widgets.onOwnKey(list, KeyEvent.VK_SPACE, this::togglePlaying);
    Widgets.onOwnKey(list, KeyEvent.VK_ESCAPE, window::popPage);
  }

  private static JButton button(String id, Runnable action) {
    return Widgets.button("replay." + id, TEXTS.get("replay." + id), action);
  }

  private String number(int at) {
    Judgement remark = remarks.get(at);
    String mark = remark == null ? "" : remark.isMistake() ? " ??" : " !";
    return at < last && numbers[at + 1] > numbers[at] ? numbers[at + 1] + mark : "";
  }

  private String words(int at) {
    if (at == last) {
      Status status = replay.status();
      return TEXTS.get("replay." + (status.isEnded() ? status.name() : "OPEN"));
    }
    Step step = history.steps().get(at);
    return step.isDeal()
        ? TEXTS.get("replay.deal")
        : game().describe(history.states().get(at), step.text());
  }

  @Override
  public void opened() {
    board.guard(() -> goTo(place, false));
    if (judged) {
      judge();
    }
  }

  private void judge() {
    board
        .timers()
        .background(
            progress -> MatchCoach.review(replay, progress),
            said -> {
              remarks.putAll(said);
              list.repaint();
              describePlace();
            });
  }

  /** Goes where the player asks, which stops the replay from running. */
  private void seek(int wanted) {
    if (wanted != place && wanted >= first && wanted <= last) {
      setRunning(false);
      board.guard(() -> goTo(wanted, wanted == place + 1));
    }
  }

  private void goTo(int target, boolean oneStep) {
    place = target;
    if (oneStep) {
      board.showStep(history.states().get(place), history.steps().get(place - 1));
    } else {
      board.showState(history.states().get(place));
    }
    slider.setValue(place);
    list.setRowSelectionInterval(place - first, place - first);
    list.scrollRectToVisible(list.getCellRect(place - first, 0, true));
    describePlace();
  }

  private void describePlace() {
    S state = history.states().get(place);
    Judgement remark = remarks.get(place);
    if (remark == null) {
      StringJoiner facts = new StringJoiner("  ·  ");
      game().message(state).ifPresent(facts::add);
      game().facts(state, replay.tally(place)).forEach(fact -> facts.add(fact.toString()));
      String next = place == last ? words(place) : TEXTS.get("replay.comes", words(place));
      message.setText(next + "\n" + facts);
    } else {
      message.setText(remark.remark().reason());
      board.showHint(remark.remark());
      Announcer.announce(remark.remark().reason());
    }
    clock.setText(TimeText.seconds(replay.time(place)));
    playOn.setEnabled(!game().status(state).isEnded());
    mistake.setVisible(judged && remarks.values().stream().anyMatch(Judgement::isMistake));
  }

  private void nextMistake() {
    Stream.concat(remarks.tailMap(place, false).entrySet().stream(), remarks.entrySet().stream())
        .filter(entry -> entry.getValue().isMistake())
        .findFirst()
        .ifPresent(entry -> seek(entry.getKey()));
  }

  private void togglePlaying() {
    if (place == last) {
      seek(first);
    }
    setRunning(!running);
  }

  private void setRunning(boolean run) {
    running = run && place < last;
    Widgets.captioned(play, TEXTS.get(running ? "replay.stop" : "replay.play"));
    playing.cancel();
    if (running) {
      Duration gap = replay.time(place + 1).minus(replay.time(place));
      // The steps of a turn are made faster than they can be seen, so each gets a moment.
      boolean byItself = gap.isZero() || !history.steps().get(place).isPlayersMove();
      Duration least = byItself ? board.settleTime().plus(SHORTEST_GAP) : Duration.ZERO;
      playing =
          board
              .timers()
              .after(
                  gap.compareTo(least) > 0 ? gap : least,
                  () -> {
                    goTo(place + 1, true);
                    setRunning(true);
                  });
    }
  }

  @Override
  public GuardedView<S> board() {
    return board;
  }

  @Override
  public CardGame<S> game() {
    return replay.game();
  }

  @Override
  public Options options() {
    return replay.options();
  }

  @Override
  public void focus() {
    list.requestFocusInWindow();
  }

  @Override
  public void restyle() {
    board.restyle();
  }

  @Override
  public void setVisibleToPlayer(boolean inSight) {
    board.timers().setPaused(!inSight);
  }

  @Override
  public void close() {
    board.close();
  }

  @Override
  public Map<String, String> keys() {
    return Widgets.keys(TEXTS, "replay.keys", "step", "ends", "run", "back");
  }

  @Override
  public Optional<Runnable> action(MenuCommand command) {
    boolean open = replay.isDealVisible();
    return switch (command) {
      case SAVE_AS ->
          Page.when(open, () -> MatchFileDialogs.saveAs(window, replay::journal, message::setText));
      case EXPORT ->
          Page.when(
              open && MatchFileDialogs.canExport(game()),
              () ->
                  MatchFileDialogs.export(
                      window, game(), replay.header(), history.first(place), message::setText));
      case COPY_DEAL ->
          history.steps().stream()
              .filter(step -> open && step.isDeal())
              .findFirst()
              .map(deal -> () -> message.setText(ClipboardText.copy(deal.text())));
      default -> Optional.empty();
    };
  }

  private final class ReplayOwner implements ViewOwner {
    @Override
    public Tally tally() {
      return replay.tally(place);
    }

    @Override
    public void say(String sentence) {
      message.setText(sentence);
    }

    @Override
    public void failed(Throwable failure) {
      window.showFailure(game(), failure);
    }
  }
}
