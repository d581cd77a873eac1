package dev.parlor.app.window.table;

import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Theme;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Paints a 1920 by 1080 table into an image, which is software rendering, and prints processor time
 * per frame. The baseline is the same table with no sprites, drawn from its outlines.
 */
public final class PaintBenchmark {
  private static final int FRAMES = Boolean.getBoolean("bench.full") ? 2000 : 200;

  /** All 52 cards are out, and the first column holds the longest run that can be dragged. */
  private static final String POSITION =
      "s=AC 2C 3C|; w=4C 5C 6C; t1=KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H;"
          + " t3=7C 8C|KH QS JH 10S 9H; t4=9C 10C|8S 7H 6S 5H 4S; t5=JC QC|KD QD JD 10D;"
          + " t6=KC 9D|8D 7D 6D; t7=5D 4D|3D 3H 2S; f1=AS; f2=AH; f3=AD 2D";

  private PaintBenchmark() {}

  /** Measures every theme, or those that are named, such as {@code CLASSIC}. */
  public static void main(String[] args) {
    List<Theme> themes =
        args.length == 0 ? List.of(Theme.values()) : Stream.of(args).map(Theme::valueOf).toList();
    System.out.println("1920x1080, ms of CPU per frame: median (95th percentile)");
    System.out.println("Seven columns, 52 cards");
    measure(SampleGames.PATIENCE, SampleGames.table(SampleGames.PATIENCE, POSITION), themes);
    System.out.println("Ten columns, 104 cards, as in Spider after its last deal");
    measure(SampleGames.TWO_DECKS, fullSpider(), themes);
  }

  /** The second column is so tall that its cards are squeezed. */
  private static Table fullSpider() {
    Table table =
        SampleGames.table(SampleGames.TWO_DECKS, "t1=KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H");
    int[] sizes = {24, 9, 9, 9, 9, 5, 9, 9, 9};
    int[] deck = Decks.shuffled(Decks.standard(2), Rng.of(1));
    int used = 0;
    for (int i = 0; i < sizes.length; i++) {
      int[] cards = Arrays.copyOfRange(deck, used, used + sizes[i]);
      table = table.with("t" + (i + 2), pile -> pile.withCards(3, cards));
      used += sizes[i];
    }
    return table;
  }

  private static void measure(TableGame game, Table state, List<Theme> themes) {
    for (Theme theme : themes) {
      Appearance appearance = Appearance.DEFAULT.withTheme(theme);
      TableFixture table = new TableFixture(game, state, appearance, 1920, 1080);
      table.pass(500);
      try (DirtyScreen screen = new DirtyScreen(table, 1)) {
        IntConsumer whole =
            frame -> {
              table.view.component().repaint();
              screen.repaint();
            };
        double[] full = time(FRAMES, whole);
        double[] card = drag(table, screen, "t7", 4);
        double[] run = drag(table, screen, "t1", 0);
        double[] outlines = time(FRAMES / 20, whole.andThen(frame -> table.restyle(appearance)));
        System.out.printf(
            "%-9s full table %.2f (%.2f; limit 16), drag 1 card %.2f (%.2f), drag 12 cards %.2f"
                + " (%.2f; limit 4), baseline %.1f, which is %.0f times the full table%n",
            theme.id(),
            full[0],
            full[1],
            card[0],
            card[1],
            run[0],
            run[1],
            outlines[0],
            outlines[0] / full[0]);
      }
    }
  }

  /** A frame is the mouse event and its repaint, as the cards circle over the columns. */
  private static double[] drag(TableFixture table, DirtyScreen screen, String pile, int index) {
    table.carry(pile, index, new Point(960, 300));
    double[] times =
        time(
            FRAMES,
            frame -> {
              double turn = frame / 40.0;
              Point at =
                  new Point((int) (900 + 500 * Math.sin(turn)), (int) (200 + 120 * Math.cos(turn)));
              table.mouse(MouseEvent.MOUSE_DRAGGED, at, 1);
              screen.repaint();
            });
    table.view.show(table.host.state());
    table.pass(500);
    return times;
  }

  /** As many frames again go first, to warm up. */
  private static double[] time(int frames, IntConsumer frame) {
    double[] millis = new double[frames];
    for (int i = -frames; i < frames; i++) {
      long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      frame.accept(i);
      millis[Math.max(0, i)] =
          (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    return new double[] {millis[frames / 2], millis[frames * 95 / 100]};
  }
}
