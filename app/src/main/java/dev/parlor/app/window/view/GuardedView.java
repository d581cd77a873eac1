package dev.parlor.app.window.view;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Hint;
import dev.parlor.api.Step;
import dev.parlor.api.Texts;
import dev.parlor.api.grid.GridViewable;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Viewable;
import dev.parlor.app.match.TableGames;
import dev.parlor.app.window.services.AppServices;
import dev.parlor.app.window.table.TableView;
import dev.parlor.app.window.widgets.Announcer;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Window;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** A game's view, behind a guard: whatever it throws closes the board and goes to its owner. */
public final class GuardedView<S> extends JPanel {
  static final Texts TEXTS = Texts.of(GuardedView.class);

  private final CardGame<S> game;
  private final ViewOwner owner;
  private final AppServices services;
  private final ViewTimers timers = new ViewTimers(this::fail);
  private final ViewHost host;
  private @Nullable GameView<S> view;
  private @Nullable S shownState;
  private boolean open = true;

  /** Makes a board. The game's view is made when the first state is shown. */
  public GuardedView(CardGame<S> game, GameInfo info, ViewOwner owner, AppServices services) {
    super(new BorderLayout());
    this.game = game;
    this.owner = owner;
    this.services = services;
    host = new ViewHost(this, owner, timers, services, info);
    Widgets.named(this, "board", info.name());
  }

  /** Returns timers that wait and end with this board's own. */
  public ViewTimers timers() {
    return timers;
  }

  /** Returns the shell as the view sees it. */
  public Host host() {
    return host;
  }

  public boolean isOpen() {
    return open;
  }

  /** Shows a state at once. */
  public void showState(S state) {
    guard(
        () -> {
          if (view == null) {
            view = makeView();
            add(view.component());
          }
          shownState = state;
          view.show(state);
        });
  }

  /** Shows the state that one step led to. */
  public void showStep(S state, Step step) {
    shownState = state;
    tell(shown -> shown.show(state, step));
  }

  public void showHint(Hint hint) {
    tell(shown -> shown.showHint(hint));
  }

  public void celebrate() {
    tell(GameView::celebrate);
  }

  /** Takes up a changed theme or changed preferences. */
  public void restyle() {
    host.rereadPreferences();
    tell(
        shown -> {
          if (shown instanceof GridCanvas == wantsGrid()) {
            shown.restyle();
          } else {
            replace(shown);
          }
        });
  }

  private boolean wantsGrid() {
    boolean hasOther = game instanceof Viewable || TableGames.of(game).isPresent();
    return game instanceof GridViewable && (host.look().isTerminal() || !hasOther);
  }

  /** Changes between a game's grid view and its other view, as the theme has changed. */
  private void replace(GameView<S> old) {
    Window frame = SwingUtilities.getWindowAncestor(this);
    boolean hadFocus = frame != null && isAncestorOf(frame.getMostRecentFocusOwner());
    host.cancelTickets();
    old.close();
    view = null;
    removeAll();
    showState(Objects.requireNonNull(shownState));
    validate();
    repaint();
    if (hadFocus) {
      focus();
    }
  }

  /** Returns how long the last step needs to be seen. */
  public Duration settleTime() {
    return ViewHost.atChosenSpeed(ask(GameView::settleTime, Duration.ZERO));
  }

  /** Returns what each key or gesture does. */
  public Map<String, String> keys() {
    return ask(shown -> new LinkedHashMap<>(shown.keys()), Map.of());
  }

  /** Gives the view the keyboard focus. */
  public void focus() {
    tell(
        shown -> {
          if (shown.component().isFocusable()) {
            shown.component().requestFocusInWindow();
          } else {
            shown.component().transferFocus();
          }
        });
  }

  /** Tells a screen reader, unless the board is closed. */
  public void announce(String sentence) {
    guard(() -> Announcer.announce(sentence));
  }

  /** Runs code that calls the game. */
  public void guard(Runnable action) {
    if (open) {
      try {
        action.run();
      } catch (Throwable failure) {
        fail(failure);
      }
    }
  }

  /** Closes the board for a failure of its game's. Only the first failure counts. */
  public void fail(Throwable failure) {
    if (open) {
      open = false;
      timers.close();
      // This may be the middle of painting, or of the view's own listener.
      EventQueue.invokeLater(
          () -> {
            close();
            owner.failed(failure);
          });
    }
  }

  /** Returns whether the code of the game's jar had a part in a failure. */
  public boolean isToBlameFor(Throwable failure) {
    ClassLoader loader = game.getClass().getClassLoader();
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (defines(loader, frame.getClassName())) {
        return true;
      }
    }
    return false;
  }

  private static boolean defines(ClassLoader loader, String className) {
    try {
      return Class.forName(className, false, loader).getClassLoader() == loader;
    } catch (ClassNotFoundException | LinkageError other) {
      return false;
    }
  }

  /** Ends the view, with its timers and its work. */
  public void close() {
    open = false;
    timers.close();
    GameView<S> closing = view;
    view = null;
    try {
      removeAll();
      // Swing keeps the last component that had a tool tip under the pointer, until a press.
      ToolTipManager.sharedInstance()
          .mousePressed(new MouseEvent(this, MouseEvent.MOUSE_PRESSED, 0, 0, 0, 0, 0, false));
      if (closing != null) {
        closing.close();
      }
    } catch (Throwable failure) {
      host.log("A view failed as it was closed", failure);
    }
  }

  @SuppressWarnings("unchecked") // The API asks a game to be Viewable of its own state.
  private GameView<S> makeView() {
    if (wantsGrid()) {
      return new GridCanvas<>((GridViewable<S>) game, game.info().name(), host, owner);
    }
    if (game instanceof Viewable<?> own) {
      return (GameView<S>) own.view(host);
    }
    return TableGames.of(game)
        .map(
            piles ->
                (GameView<S>)
                    new TableView(piles, host, () -> services.isOn(MenuCommand.ONE_CLICK)))
        .orElseGet(() -> new TextView<>(game, host));
  }

  private void tell(Consumer<GameView<S>> call) {
    GameView<S> shown = view;
    if (shown != null) {
      guard(() -> call.accept(shown));
    }
  }

  private <T> T ask(Function<GameView<S>, T> call, T otherwise) {
    List<T> answer = new ArrayList<>(1);
    tell(shown -> answer.add(Objects.requireNonNull(call.apply(shown))));
    return answer.isEmpty() ? otherwise : answer.get(0);
  }

  /** Makes every repaint of the view pass through {@link #paintChildren}. */
  @Override
  protected boolean isPaintingOrigin() {
    return true;
  }

  @Override
  protected void paintChildren(Graphics g) {
    guard(() -> super.paintChildren(g));
  }

  // The board takes the room that it is given, so the view is not asked what it would like.

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(1, 1);
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }
}
