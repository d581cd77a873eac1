package dev.parlor.minesweeper.view;

import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Step;
import dev.parlor.api.Tally;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import dev.parlor.minesweeper.TestFields;
import dev.parlor.minesweeper.rules.Field;
import java.awt.Font;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** A shell in miniature: it plays moves at once, and runs background work when told to. */
final class FakeHost implements Host {
  final List<String> log = new ArrayList<>();
  final List<Runnable> waiting = new ArrayList<>();
  final MineView view;
  final FieldPanel panel;
  Field field;
  boolean live = true;
  boolean leftHanded;
  private final String theme;
  private Options preferences = Options.of(TestFields.GAME.info().preferences());

  FakeHost(Field field, String theme) {
    this.field = field;
    this.theme = theme;
    view = new MineView(this);
    panel = (FieldPanel) view.component();
    view.show(field);
    panel.setSize(800, 600);
    panel.doLayout();
  }

  @Override
  public void submit(String move) {
    log.add(move);
    field = TestFields.GAME.play(field, move).orElse(field);
    view.show(field, Step.move(move));
  }

  @Override
  public boolean isLive() {
    return live;
  }

  @Override
  public void again() {
    log.add("again");
  }

  @Override
  public Tally tally() {
    return Tally.NONE;
  }

  @Override
  public void note(String note) {
    log.add("note " + note);
  }

  @Override
  public void markHelped() {
    log.add("helped");
  }

  @Override
  public void say(String sentence) {}

  @Override
  public void announce(String sentence) {}

  @Override
  public void play(Sound sound) {}

  /** Returns a look that paints nothing of its own. */
  @Override
  public Look look() {
    return (Look)
        Proxy.newProxyInstance(
            Look.class.getClassLoader(),
            new Class<?>[] {Look.class},
            (look, method, arguments) ->
                switch (method.getName()) {
                  case "theme" -> theme;
                  case "isTerminal" -> theme.equals("terminal");
                  case "isLeftHanded" -> leftHanded;
                  case "isHighContrast" -> theme.equals("contrast");
                  case "font" ->
                      new Font(Font.DIALOG, Font.BOLD, 1).deriveFont((float) arguments[0]);
                  default -> null;
                });
  }

  @Override
  public Options preferences() {
    return preferences;
  }

  @Override
  public void setPreference(String key, String value) {
    preferences = preferences.with(key, value);
    view.restyle();
  }

  @Override
  public Ticket animate(Duration length, DoubleConsumer frame) {
    frame.accept(1);
    return Ticket.NONE;
  }

  @Override
  public Ticket after(Duration delay, Runnable action) {
    return Ticket.NONE;
  }

  @Override
  public Ticket every(Duration interval, Runnable action) {
    return Ticket.NONE;
  }

  @Override
  public <T> Ticket background(Function<Progress, T> work, Consumer<T> done) {
    Runnable job = () -> done.accept(work.apply(Progress.NONE));
    waiting.add(job);
    return () -> waiting.remove(job);
  }
}
