package dev.parlor.app.window;

import dev.parlor.app.window.widgets.Page;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** A stack of pages, of which the top one is shown. Those below it wait. */
final class PageStack extends JPanel {
  private final Deque<Page> stack = new ArrayDeque<>();
  private @Nullable Runnable afterFirstPaint;
  private boolean minimised;

  PageStack(Runnable afterFirstPaint) {
    super(new CardLayout());
    this.afterFirstPaint = afterFirstPaint;
  }

  @Override
  public void paint(Graphics g) {
    super.paint(g);
    if (afterFirstPaint != null) {
      EventQueue.invokeLater(afterFirstPaint);
      afterFirstPaint = null;
    }
  }

  Optional<Page> top() {
    return Optional.ofNullable(stack.peek());
  }

  /** Returns the pages from the top down. */
  List<Page> all() {
    return List.copyOf(stack);
  }

  void push(Page page) {
    top().ifPresent(covered -> covered.setVisibleToPlayer(false));
    stack.push(page);
    add(page.component(), String.valueOf(stack.size()));
    reveal(page);
    page.opened();
    validate();
    page.setVisibleToPlayer(!minimised);
    page.focus();
  }

  /** Closes the top page, and shows the one below it. */
  void pop() {
    closeTop();
    top()
        .ifPresent(
            page -> {
              reveal(page);
              page.setVisibleToPlayer(!minimised);
              page.focus();
            });
  }

  /** Closes pages from the top, until so many are left. */
  void trim(int size) {
    while (stack.size() > size) {
      closeTop();
    }
  }

  void setMinimised(boolean iconified) {
    minimised = iconified;
    top().ifPresent(page -> page.setVisibleToPlayer(!minimised));
  }

  private void closeTop() {
    Page page = stack.pop();
    page.close();
    remove(page.component());
  }

  private void reveal(Page page) {
    for (Component other : getComponents()) {
      other.setVisible(other.equals(page.component()));
    }
    getRootPane().validate();
    repaint();
  }
}
