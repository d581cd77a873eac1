package dev.parlor.app.window.dialog;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Texts;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.ScrollColumn;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFormattedTextField;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.NumberFormatter;
import net.miginfocom.swing.MigLayout;

/** A control for each of a game's declared options or preferences, below a list of its presets. */
final class OptionsForm {
  static final Texts TEXTS = Texts.of(OptionsForm.class);
  private static final int TALLEST = 520;

  private final ScrollColumn panel =
      new ScrollColumn(new MigLayout("insets 2, wrap 2, gapy 5", "[]12[grow, fill, 220::]"));
  private final Map<String, Control> controls = new LinkedHashMap<>();
  private final JComboBox<Widgets.Choice<Map<String, String>>> presets = new JComboBox<>();
  private final Options initial;
  private boolean filling;

  private record Control(JComponent component, Supplier<String> read, Consumer<String> write) {}

  OptionsForm(List<Option> declared, List<Preset> offered, Options initial) {
    this.initial = initial;
    if (!offered.isEmpty()) {
      offered.forEach(one -> presets.addItem(new Widgets.Choice<>(one.values(), one.label())));
      presets.addItem(new Widgets.Choice<>(Map.of(), TEXTS.get("options.custom")));
      presets.setMaximumRowCount(16);
      presets.addActionListener(event -> takePreset());
      addRow(TEXTS.get("options.preset"), presets, "preset");
      panel.add(new JSeparator(), "span, growx, gapy 4 4");
    }
    declared.forEach(this::addOption);
    fill(initial.values());
  }

  JComponent component() {
    JScrollPane pane = panel.scrolling();
    Dimension wanted = panel.getPreferredSize();
    if (wanted.height > UIScale.scale(TALLEST)) {
      pane.setPreferredSize(
          new Dimension(wanted.width + UIScale.scale(24), UIScale.scale(TALLEST)));
    }
    return pane;
  }

  /**
   * Returns what the controls say.
   *
   * @throws InputException that names an option whose value will not do
   */
  Options values() {
    Options values = initial;
    for (Map.Entry<String, Control> control : controls.entrySet()) {
      values = values.with(control.getKey(), control.getValue().read().get());
    }
    return values;
  }

  void fill(Map<String, String> values) {
    write(values);
    showMatchingPreset();
  }

  private void write(Map<String, String> values) {
    filling = true;
    values.forEach(
        (key, value) -> {
          Control control = controls.get(key);
          if (control != null) {
            control.write().accept(value);
          }
        });
    filling = false;
  }

  private void takePreset() {
    if (!filling) {
      write(Widgets.chosen(presets));
    }
  }

  /**
   * Shows the preset that agrees with the most options, or else the custom one, which sets none.
   */
  private void showMatchingPreset() {
    if (filling) {
      return;
    }
    int best = presets.getItemCount() - 1;
    for (int i = 0; i < presets.getItemCount(); i++) {
      Map<String, String> values = presets.getItemAt(i).value();
      if (values.size() > presets.getItemAt(best).value().size() && holdsAll(values)) {
        best = i;
      }
    }
    filling = true;
    presets.setSelectedIndex(best);
    filling = false;
  }

  /** Returns whether the controls show these values. */
  boolean holdsAll(Map<String, String> values) {
    return values.entrySet().stream().allMatch(set -> holds(set.getKey(), set.getValue()));
  }

  private boolean holds(String key, String value) {
    Control control = controls.get(key);
    return control != null && control.read().get().equals(value);
  }

  private void addOption(Option option) {
    Control control = controlFor(option);
    controls.put(option.key(), control);
    JComponent component = control.component();
    addRow(option.label(), component, "option." + option.key());
    if (!option.help().isEmpty()) {
      component.getAccessibleContext().setAccessibleDescription(option.help());
      Paragraph help = Widgets.styled(Widgets.wrapped(option.help(), 44), "font: 88%");
      panel.add(help, "skip, gapbottom 3");
    }
  }

  private void addRow(String label, JComponent component, String name) {
    Widgets.named(component, name, label);
    JComponent focused =
        component instanceof JSpinner spinner
            ? Widgets.named(field(spinner), name + ".text", label)
            : component;
    ScrollColumn.revealOnFocus(focused, component);
    if (component instanceof JCheckBox box) {
      box.setText(label);
      panel.add(box, "skip");
    } else {
      JLabel caption = Widgets.label(label);
      caption.setLabelFor(component);
      panel.add(caption);
      panel.add(component, component instanceof JSpinner ? "wmax 110" : "wmax 420");
    }
  }

  private Control controlFor(Option option) {
    if (option.isFlag()) {
      JCheckBox box = Widgets.withoutHtml(new JCheckBox());
      box.addItemListener(event -> showMatchingPreset());
      return new Control(
          box,
          () -> String.valueOf(box.isSelected()),
          value -> box.setSelected(Boolean.parseBoolean(value)));
    }
    if (option.isNumber()) {
      return numberControl(option);
    }
    if (option.choices().isEmpty()) {
      JTextField field = new JTextField(Math.min(20, option.max() + 1));
      return new Control(field, field::getText, field::setText);
    }
    JComboBox<Widgets.Choice<String>> box =
        Widgets.choices(
            List.copyOf(option.choices().keySet()),
            value -> option.choices().getOrDefault(value, value));
    box.addActionListener(event -> showMatchingPreset());
    return new Control(box, () -> Widgets.chosen(box), value -> Widgets.choose(box, value));
  }

  private Control numberControl(Option option) {
    JSpinner spinner =
        new JSpinner(new SpinnerNumberModel(option.min(), option.min(), option.max(), 1));
    spinner.setEditor(new JSpinner.NumberEditor(spinner, "0"));
    JFormattedTextField field = field(spinner);
    // A spinner would silently put a bad number back. Left as typed, it gets a message.
    field.setFocusLostBehavior(JFormattedTextField.COMMIT);
    if (field.getFormatter() instanceof NumberFormatter formatter) {
      formatter.setFormat(new DecimalFormat("0", DecimalFormatSymbols.getInstance(Locale.ROOT)));
    }
    spinner.addChangeListener(event -> EventQueue.invokeLater(this::showMatchingPreset));
    return new Control(
        spinner,
        field::getText,
        value -> {
          spinner.setValue(Integer.valueOf(value));
          field.setValue(spinner.getValue());
        });
  }

  private static JFormattedTextField field(JSpinner spinner) {
    return ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField();
  }
}
