package dev.parlor.app.window.plugins;

import static dev.parlor.app.window.plugins.PluginTasks.TEXTS;

import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.IdConflict;
import dev.parlor.app.plugin.InstallCandidate;
import dev.parlor.app.plugin.PluginJar;
import dev.parlor.app.window.widgets.DialogOwner;
import dev.parlor.app.window.widgets.Prompt;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Font;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** Asks before a stranger's jar is installed. None of its code runs until the player agrees. */
public final class InstallPrompt {
  private InstallPrompt() {}

  /** Reads a jar in the background, asks, and installs it. Call it on the event thread. */
  public static void offer(Catalog catalog, Path jar, DialogOwner owner) {
    PluginTasks.start(
        owner,
        TEXTS.get("install.failed"),
        () -> InstallCandidate.inspect(jar),
        offer -> {
          if (confirmInstall(catalog, offer, owner)) {
            install(catalog, offer, owner);
          }
        });
  }

  private static boolean confirmInstall(
      Catalog catalog, InstallCandidate offer, DialogOwner owner) {
    JComponent facts = facts(catalog, offer);
    Prompt prompt =
        new Prompt(owner.frame(), TEXTS.get("install.title"), facts)
            .withAct(TEXTS.get("install.act"), () -> {})
            .withCancel();
    // The prompt opens a moment after the drop, when a key may be on its way to a game.
    JRootPane root = SwingUtilities.getRootPane(facts);
    root.setDefaultButton(null);
    return prompt.show();
  }

  private static JComponent facts(Catalog catalog, InstallCandidate offer) {
    JTextField checksum = new JTextField(offer.sha256());
    checksum.setEditable(false);
    checksum.setFont(new Font(Font.MONOSPACED, Font.PLAIN, checksum.getFont().getSize() - 1));
    JPanel facts = new JPanel(new MigLayout("insets 0, wrap 2, fillx", "[]12[grow, fill]"));
    facts.add(Widgets.label(TEXTS.get("install.name")), "top");
    facts.add(Widgets.styled(text("install.name", offer.title()), "font: bold"));
    facts.add(Widgets.label(TEXTS.get("install.version")), "top");
    facts.add(text("install.version", offer.version()));
    facts.add(Widgets.label(TEXTS.get("install.author")), "top");
    facts.add(
        text(
            "install.author",
            TEXTS.get(
                offer.author().isEmpty() ? "install.noAuthor" : "install.namedAuthor",
                offer.author())));
    facts.add(Widgets.label(TEXTS.get("install.file")), "top");
    facts.add(text("install.file", offer.file().toString()));
    facts.add(Widgets.label(TEXTS.get("install.sum")));
    facts.add(Widgets.named(checksum, "install.sum", TEXTS.get("install.sum")), "wmin pref");
    Path target = catalog.folder().resolve(offer.installedName());
    for (PluginJar old : catalog.jars()) {
      if (old.file().equals(target)) {
        String line = TEXTS.get("install.replaces", old.title(), old.version());
        facts.add(text("install.replaces", line), "span, growx, gaptop 8");
      }
    }
    facts.add(text("install.warning", TEXTS.get("install.warning")), "span, growx, gaptop 8");
    return facts;
  }

  private static JComponent text(String name, String text) {
    JComponent paragraph = Widgets.wrapped(text, 48);
    paragraph.setName(name);
    return paragraph;
  }

  static void install(Catalog catalog, InstallCandidate offer, DialogOwner owner) {
    PluginTasks.start(
        owner,
        TEXTS.get("install.failed"),
        () -> catalog.install(offer),
        jar -> {
          if (jar.complaints().isEmpty()) {
            owner.inform(outcome(catalog, jar));
          } else {
            owner.say(outcome(catalog, jar));
          }
        });
  }

  private static String outcome(Catalog catalog, PluginJar jar) {
    List<String> sentences = new ArrayList<>();
    if (!jar.games().isEmpty()) {
      sentences.add(TEXTS.get("install.done", PluginsPage.names(jar.games()), jar.games().size()));
    }
    for (IdConflict conflict : catalog.conflicts()) {
      if (conflict.holder().jar().equals(jar.file())
          || conflict.waiting().jar().equals(jar.file())) {
        sentences.add(TEXTS.get("install.conflict", conflict.holder().id()));
      }
    }
    sentences.addAll(jar.notes());
    sentences.addAll(jar.complaints());
    return sentences.isEmpty()
        ? TEXTS.get("install.loading", jar.fileName())
        : String.join(" ", sentences);
  }
}
