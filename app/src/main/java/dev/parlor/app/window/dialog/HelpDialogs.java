package dev.parlor.app.window.dialog;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Texts;
import dev.parlor.app.window.deck.AppIcon;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Prompt;
import dev.parlor.app.window.widgets.ScrollColumn;
import dev.parlor.app.window.widgets.TitleBar;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Dimension;
import java.awt.Window;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javax.swing.ImageIcon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import net.miginfocom.swing.MigLayout;

/** A game's rules, the list of keys, and what Parlor is. */
public final class HelpDialogs {
  private static final Texts TEXTS = OptionsForm.TEXTS;
  private static final int TALLEST = 520;

  private HelpDialogs() {}

  /** Shows a game's rules, under a picture of its table if there is one. */
  public static void rules(Window owner, GameInfo info, Optional<JComponent> picture) {
    ScrollColumn page = new ScrollColumn(new MigLayout("insets 12, wrap, fillx, gapy 10"));
    page.add(Widgets.heading(info.name(), 150), "wmin 0");
    picture.ifPresent(table -> page.add(table, "growx, h 170!"));
    String rules = info.rules().isBlank() ? TEXTS.get("rules.none") : info.rules();
    for (String paragraph : rules.split("\n\\s*\n", -1)) {
      page.add(Widgets.wrapped(paragraph.strip(), 64), "growx");
    }
    show(owner, TEXTS.get("rules.title", info.name()), page, rules);
  }

  /** Lists the keys of a page, under its name, and then those of the window. */
  public static void keys(Window owner, String pageName, Map<String, String> pageKeys) {
    Map<String, String> windowKeys = new LinkedHashMap<>();
    for (MenuCommand command : MenuCommand.values()) {
      if (command.shortcut().isPresent()) {
        windowKeys.put(command.shortcutText(), command.label());
      }
    }
    windowKeys.put(TEXTS.get("keys.menu"), TEXTS.get("keys.menu.does"));
    ScrollColumn page =
        new ScrollColumn(new MigLayout("insets 12, wrap 2, gapy 3", "[]18[grow, fill]"));
    String spoken =
        addKeys(page, pageName, pageKeys) + addKeys(page, TEXTS.get("keys.window"), windowKeys);
    show(owner, TEXTS.get("keys.title"), page, spoken);
  }

  private static String addKeys(ScrollColumn page, String heading, Map<String, String> keys) {
    StringBuilder spoken = new StringBuilder();
    if (!keys.isEmpty()) {
      String gap = page.getComponentCount() == 0 ? "" : ", gaptop 12";
      page.add(new TitleBar(heading, 100), "span, growx, wmin 0, gapbottom 4" + gap);
    }
    keys.forEach(
        (key, does) -> {
          page.add(Widgets.heading(key, 100), "top, gapleft 8, wmax 240");
          page.add(Widgets.wrapped(does, 44));
          spoken.append(key).append(": ").append(does).append('\n');
        });
    return spoken.toString();
  }

  public static void about(Window owner, Path dataFolder) {
    String version = HelpDialogs.class.getPackage().getImplementationVersion();
    String name = version == null ? "Parlor" : "Parlor " + version;
    JPanel page = new JPanel(new MigLayout("insets 0, wrap 2, gap 16 8", "[][grow, fill]"));
    page.add(new JLabel(new ImageIcon(AppIcon.at(UIScale.scale(72)))), "spany 2, top");
    page.add(Widgets.heading(name, 170));
    page.add(Widgets.wrapped(TEXTS.get("about.text", dataFolder), 46));
    new Prompt(owner, MenuCommand.ABOUT.label(), page).withClose().show();
  }

  /** The page takes the focus, so that arrows scroll it and a screen reader reads it. */
  private static void show(Window owner, String title, ScrollColumn page, String spoken) {
    Widgets.named(page, "help", title).getAccessibleContext().setAccessibleDescription(spoken);
    Widgets.styled(page, "background: $TextField.background").setFocusable(true);
    Dimension wanted = page.getPreferredSize();
    JScrollPane pane = new JScrollPane(page);
    pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    pane.setPreferredSize(
        new Dimension(
            wanted.width + UIScale.scale(24), Math.min(wanted.height + 8, UIScale.scale(TALLEST))));
    new Prompt(owner, title, pane).withClose().show();
  }
}
