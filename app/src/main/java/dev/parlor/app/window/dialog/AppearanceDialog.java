package dev.parlor.app.window.dialog;

import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.view.Look;
import dev.parlor.app.window.deck.BackDesign;
import dev.parlor.app.window.deck.BackPicture;
import dev.parlor.app.window.deck.FaceDesign;
import dev.parlor.app.window.theme.AnimationSpeed;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.FeltColor;
import dev.parlor.app.window.theme.TextSize;
import dev.parlor.app.window.theme.Theme;
import dev.parlor.app.window.widgets.BackgroundJob;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.FeltPanel;
import dev.parlor.app.window.widgets.Prompt;
import dev.parlor.app.window.widgets.ScrollColumn;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The theme, the deck and the comfort settings. Each change shows at once in the whole window. */
public final class AppearanceDialog {
  private static final Texts TEXTS = OptionsForm.TEXTS;

  private final Window owner;
  private final Path dataFolder;
  private final Consumer<Appearance> apply;
  private final ScrollColumn form =
      new ScrollColumn(new MigLayout("insets 0, wrap 2", "[]12[grow, fill]"));
  private final JComponent sample = new Sample();
  private Appearance appearance;

  private AppearanceDialog(
      Window owner, Appearance now, Path dataFolder, Consumer<Appearance> apply) {
    this.owner = owner;
    this.dataFolder = dataFolder;
    this.apply = apply;
    appearance = now;
  }

  /** Shows the dialog, and passes on each change as it is made. */
  public static void show(
      Window owner, Appearance now, Path dataFolder, Consumer<Appearance> apply) {
    new AppearanceDialog(owner, now, dataFolder, apply).show();
  }

  private void show() {
    form.add(sample, "span, growx, w 400::, h 130!, gapbottom 8");
    addChoice("theme", Theme.values(), Theme::title, appearance.theme(), Appearance::withTheme);
    addChoice("size", TextSize.values(), TextSize::title, appearance.size(), Appearance::withSize);
    addChoice(
        "felt", FeltColor.values(), FeltColor::title, appearance.felt(), Appearance::withFelt);
    addChoice(
        "face", FaceDesign.values(), FaceDesign::title, appearance.face(), Appearance::withFace);
    addChoice(
        "back", BackDesign.values(), BackDesign::title, appearance.back(), Appearance::withBack);
    form.add(Widgets.button("picture", TEXTS.get("appearance.picture"), this::pick), "skip");
    addChoice(
        "speed",
        AnimationSpeed.values(),
        AnimationSpeed::title,
        appearance.speed(),
        Appearance::withSpeed);
    addFlag("four-colour", appearance.fourColour(), Appearance::withFourColour);
    addFlag("left-handed", appearance.leftHanded(), Appearance::withLeftHanded);
    addFlag("reduce-motion", appearance.reduceMotion(), Appearance::withReduceMotion);
    addFlag("muted", appearance.muted(), Appearance::withMuted);
    new Prompt(owner, TEXTS.get("appearance.title"), form.scrolling()).withClose().show();
  }

  private <T> void addChoice(
      String key,
      T[] all,
      Function<T, String> title,
      T now,
      BiFunction<Appearance, T, Appearance> with) {
    JComboBox<Widgets.Choice<T>> box = Widgets.choices(List.of(all), title);
    String label = TEXTS.get("appearance." + key);
    Widgets.choose(box, now);
    // Later, as a new theme replaces the parts of the list that is calling.
    box.addActionListener(
        event -> EventQueue.invokeLater(() -> change(with.apply(appearance, Widgets.chosen(box)))));
    ScrollColumn.revealOnFocus(box, box);
    form.add(Widgets.label(label));
    form.add(Widgets.named(box, key, label));
  }

  private void addFlag(String key, boolean on, BiFunction<Appearance, Boolean, Appearance> with) {
    JCheckBox box = Widgets.captioned(new JCheckBox(), TEXTS.get("appearance." + key));
    box.setName(key);
    box.setSelected(on);
    box.addActionListener(event -> change(with.apply(appearance, box.isSelected())));
    ScrollColumn.revealOnFocus(box, box);
    form.add(box, "skip");
  }

  private void pick() {
    Window dialog = SwingUtilities.getWindowAncestor(form);
    String title = TEXTS.get("appearance.pictureTitle");
    FileKind pictures =
        new FileKind(TEXTS.get("appearance.pictures"), List.of("png", "jpg", "jpeg", "gif", "bmp"));
    FileDialogs.open(dialog, title, List.of(pictures))
        .ifPresent(
            file ->
                BackgroundJob.start(
                    progress -> BackPicture.keep(file, dataFolder),
                    kept -> change(appearance.withPicture(kept)),
                    failure ->
                        Prompt.tell(
                            dialog.isShowing() ? dialog : owner,
                            title,
                            String.valueOf(failure.getMessage()))));
  }

  private void change(Appearance changed) {
    boolean newFonts = changed.theme() != appearance.theme() || changed.size() != appearance.size();
    appearance = changed;
    apply.accept(changed);
    sample.repaint();
    if (newFonts && form.getTopLevelAncestor() instanceof JDialog dialog && dialog.isShowing()) {
      Prompt.fit(dialog);
    }
  }

  /** A back and a card of each suit, on the table. */
  private static final class Sample extends FeltPanel {
    private static final List<String> CARDS = List.of("AS", "QH", "7C", "KD");

    Sample() {
      super(new FlowLayout());
      setBorder(ThemedBevel.sunken(0, 0));
      Widgets.named(this, "sample", TEXTS.get("appearance.sample"));
    }

    @Override
    protected void paintComponent(Graphics g) {
      super.paintComponent(g);
      int height = getHeight() * 82 / 100;
      int width = (int) (height * Look.CARD_ASPECT);
      int margin = (getHeight() - height) / 2;
      int step = (getWidth() - 2 * margin - width) / CARDS.size();
      for (int i = 0; i <= CARDS.size(); i++) {
        int card = i == 0 ? Cards.HIDDEN : Cards.parse(CARDS.get(i - 1));
        CurrentTheme.look()
            .paintCard(
                (Graphics2D) g, card, new Rectangle(margin + i * step, margin, width, height));
      }
    }
  }
}
