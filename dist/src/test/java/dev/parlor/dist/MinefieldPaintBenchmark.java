package dev.parlor.dist;

import dev.parlor.api.CardGame;
import dev.parlor.api.CharGrid;
import dev.parlor.api.Imported;
import dev.parlor.api.Options;
import dev.parlor.api.Rng;
import dev.parlor.api.Source;
import dev.parlor.api.Tally;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.grid.GridViewable;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Ticket;
import dev.parlor.api.view.Viewable;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Theme;
import dev.parlor.app.window.theme.Themes;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.UIManager;

/**
 * Paints a half-played 1000x1000 minefield beside a 100x100 one, at 1920x1080 in software. Both are
 * larger than the screen at the size at which they open, so both fill it.
 */
public final class MinefieldPaintBenchmark {
  private static final Dimension SCREEN = new Dimension(1920, 1080);
  private static final int FRAMES = Boolean.getBoolean("bench.full") ? 1000 : 100;

  private MinefieldPaintBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    // As in the window, a game's own Swing classes must find the shell's look and feel.
    UIManager.put("ClassLoader", Themes.class.getClassLoader());
    Path home = RunningParlor.built().resolveSibling("benchmark-home");
    try (Catalog catalog = new Catalog(new DataFolder(home), RunningParlor.built())) {
      catalog.load();
      CardGame<?> game = catalog.require("minesweeper").game();
      for (Theme theme : List.of(Theme.CLASSIC, Theme.TERMINAL)) {
        EventQueue.invokeAndWait(() -> compare(game, theme));
      }
    }
  }

  private static void compare(CardGame<?> game, Theme theme) {
    Look look = Themes.install(Appearance.DEFAULT.withTheme(theme));
    List<JComponent> boards = List.of(board(game, 100, look), board(game, 1000, look));
    BufferedImage screen =
        new BufferedImage(SCREEN.width, SCREEN.height, BufferedImage.TYPE_INT_RGB);
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    double[] millis = new double[boards.size()];
    for (int frame = -FRAMES; frame < FRAMES; frame++) {
      for (int i = 0; i < millis.length; i++) {
        Graphics2D g = screen.createGraphics();
        long began = clock.getCurrentThreadCpuTime();
        boards.get(i).paint(g);
        millis[i] += frame < 0 ? 0 : (clock.getCurrentThreadCpuTime() - began) / 1e6 / FRAMES;
        g.dispose();
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%s: 1000x1000 %.2f ms, 100x100 %.2f ms, ratio %.2f%n",
        theme.id(),
        millis[1],
        millis[0],
        millis[1] / millis[0]);
  }

  @SuppressWarnings("unchecked") // A game is Viewable of its own state.
  private static <S> JComponent board(CardGame<S> game, int side, Look look) {
    Rng rng = Rng.of(side);
    StringBuilder deal = new StringBuilder();
    for (int cell = 0; cell < side * side; cell++) {
      deal.append(cell % side == 0 ? "/" : "").append("*!....____".charAt(rng.nextInt(10)));
    }
    Imported board = MatchSetup.readDeal(game, Source.of(deal.toString()));
    S start = game.start(game.info().defaults().with(board.options()));
    S field = game.dealt(start, board.deal());
    if (look.isTerminal()) {
      GridView<S> grid = ((GridViewable<S>) game).gridView(idleHost(GridHost.class, game, look));
      grid.show(field);
      return gridBoard(grid, look);
    }
    GameView<S> view = ((Viewable<S>) game).view(idleHost(Host.class, game, look));
    view.show(field);
    view.component().setSize(SCREEN);
    view.component().doLayout();
    return view.component();
  }

  /** Draws and paints a whole screen of characters in each frame, after leaving the title. */
  private static JComponent gridBoard(GridView<?> view, Look look) {
    view.key(KeyPress.of(KeyPress.Code.ENTER));
    Dimension cell = look.gridCell(GridView.LEAST_COLUMNS, GridView.LEAST_ROWS, SCREEN);
    return new JComponent() {
      @Override
      public void paint(Graphics g) {
        CharGrid grid = view.draw(SCREEN.width / cell.width, SCREEN.height / cell.height);
        g.setClip(0, 0, SCREEN.width, SCREEN.height);
        look.paintBackground((Graphics2D) g, SCREEN.width, SCREEN.height);
        look.paintGrid((Graphics2D) g, grid, 0, 0, cell);
      }
    };
  }

  private static <H> H idleHost(Class<H> type, CardGame<?> game, Look look) {
    Map<Class<?>, Object> answers =
        Map.of(
            boolean.class,
            true,
            Look.class,
            look,
            Options.class,
            Options.of(game.info().preferences()),
            Tally.class,
            Tally.NONE,
            Ticket.class,
            Ticket.NONE);
    InvocationHandler byType = (host, method, given) -> answers.get(method.getReturnType());
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, byType));
  }
}
