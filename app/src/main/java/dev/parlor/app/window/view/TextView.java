package dev.parlor.app.window.view;

import dev.parlor.api.CardGame;
import dev.parlor.api.Hint;
import dev.parlor.api.Status;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.BorderLayout;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The view for a game that brings none: its text board, its moves to pick, and a line to type. */
final class TextView<S> implements GameView<S> {
  private static final int MOST_MOVES = 500;

  private final CardGame<S> game;
  private final Host host;
  private final JPanel panel = new JPanel(new BorderLayout());
  private final GridPanel sheet = new GridPanel();
  private final DefaultListModel<Widgets.Choice<String>> moves = new DefaultListModel<>();
  private final JList<Widgets.Choice<String>> list = new JList<>(moves);
  private final JTextField typed = new JTextField(12);
  private @Nullable S state;

  TextView(CardGame<S> game, Host host) {
    this.game = game;
    this.host = host;
    JScrollPane scroller = new JScrollPane(sheet);
    scroller.setBorder(BorderFactory.createEmptyBorder());
    panel.setFocusable(false);
    panel.add(scroller);
    if (host.isLive()) {
      panel.add(controls(), BorderLayout.EAST);
    }
  }

  private JComponent controls() {
    Widgets.named(list, "moves", GuardedView.TEXTS.get("text.moves"));
    Widgets.named(typed, "move", GuardedView.TEXTS.get("text.type"));
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    Widgets.onOwnKey(list, KeyEvent.VK_SPACE, this::playSelected);
    Widgets.onOwnKey(list, KeyEvent.VK_ENTER, this::playSelected);
    Widgets.onDoubleClick(list, this::playSelected);
    typed.addActionListener(event -> playTyped());
    JPanel side = new JPanel(new MigLayout("insets 8, wrap, fill", "[210!, fill]"));
    side.add(Widgets.heading(GuardedView.TEXTS.get("text.moves"), 100));
    side.add(new JScrollPane(list), "grow, pushy");
    side.add(Widgets.button("play", GuardedView.TEXTS.get("text.play"), this::playSelected));
    side.add(Widgets.label(GuardedView.TEXTS.get("text.type")), "gaptop 8");
    side.add(typed);
    return side;
  }

  private void playSelected() {
    if (list.getSelectedValue() != null) {
      host.submit(list.getSelectedValue().value());
    }
  }

  private void playTyped() {
    if (typed.getText().isBlank()) {
      playSelected();
    } else {
      typed.selectAll();
      host.submit(typed.getText());
    }
  }

  private void select(String move) {
    for (int i = 0; i < moves.size(); i++) {
      if (moves.get(i).value().equals(move)) {
        list.setSelectedIndex(i);
        list.ensureIndexIsVisible(i);
      }
    }
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public void show(S shown) {
    state = shown;
    restyle();
    Widgets.Choice<String> before = list.getSelectedValue();
    List<Widgets.Choice<String>> legal = new ArrayList<>();
    if (host.isLive() && game.status(shown) == Status.PLAYING) {
      Iterator<String> all = game.moves(shown).iterator();
      while (legal.size() < MOST_MOVES && all.hasNext()) {
        String move = all.next();
        legal.add(new Widgets.Choice<>(move, game.describe(shown, move)));
      }
    }
    moves.clear();
    moves.addAll(legal);
    typed.setText("");
    if (!legal.isEmpty()) {
      list.setSelectedIndex(0);
      game.defaultMove(shown)
          .or(() -> Optional.ofNullable(before).map(Widgets.Choice::value))
          .ifPresent(this::select);
    }
  }

  @Override
  public Duration settleTime() {
    return Duration.ofMillis(400);
  }

  @Override
  public void showHint(Hint hint) {
    hint.move().ifPresent(this::select);
  }

  @Override
  public void restyle() {
    if (state != null) {
      sheet.setGrid(game.board(state, host.preferences()));
    }
  }

  @Override
  public Map<String, String> keys() {
    return Widgets.keys(GuardedView.TEXTS, "keys", "arrows", "space", "tab");
  }
}
