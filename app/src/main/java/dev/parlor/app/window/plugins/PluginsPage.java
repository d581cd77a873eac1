package dev.parlor.app.window.plugins;

import static dev.parlor.app.window.plugins.PluginTasks.TEXTS;

import dev.parlor.app.plugin.BadJarException;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstallCandidate;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.plugin.PluginJar;
import dev.parlor.app.plugin.PluginJar.State;
import dev.parlor.app.plugin.PluginProblem;
import dev.parlor.app.window.widgets.DialogOwner;
import dev.parlor.app.window.widgets.ScrollColumn;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Component;
import java.awt.Container;
import java.awt.Desktop;
import java.awt.EventQueue;
import java.awt.FileDialog;
import java.awt.KeyboardFocusManager;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** Lists every jar with its state, and offers the examples. It follows the catalog while shown. */
public final class PluginsPage extends JPanel {
  private final Catalog catalog;
  private final DialogOwner owner;
  private final ScrollColumn list =
      new ScrollColumn(new MigLayout("insets 4 16 16 16, wrap, fillx", "[fill]"));
  private final Runnable catalogListener = this::refreshLater;
  private final JButton choose = Widgets.button("plugins.add", TEXTS.get("page.add"), this::choose);
  private List<InstallCandidate> examples = List.of();

  /** Makes the page, on the event thread. */
  public PluginsPage(Catalog catalog, DialogOwner owner) {
    super(new MigLayout("insets 0, fill, wrap", "[fill]", "[][]0[grow, fill]"));
    this.catalog = catalog;
    this.owner = owner;
    setName("plugins");
    JPanel top = new JPanel(new MigLayout("insets 12 16 0 16, fillx", "[grow, fill]16[][]"));
    top.add(Widgets.wrapped(TEXTS.get("page.intro", catalog.folder()), 30));
    top.add(choose, "top");
    top.add(
        Widgets.button("plugins.folder", TEXTS.get("page.folder"), () -> open(catalog.folder())),
        "top");
    add(top);
    add(new JSeparator());
    add(list.scrolling(), "hmin 0, wmin 0");
  }

  @Override
  public void addNotify() {
    super.addNotify();
    catalog.addListener(catalogListener);
    refresh();
    PluginTasks.start(
        owner,
        TEXTS.get("examples.failed"),
        this::readExamples,
        offers -> {
          examples = offers;
          refresh();
        });
  }

  @Override
  public void removeNotify() {
    catalog.removeListener(catalogListener);
    // The rows hold games, which would keep a replaced jar's classes alive.
    list.removeAll();
    super.removeNotify();
  }

  private List<InstallCandidate> readExamples() {
    List<InstallCandidate> offers = new ArrayList<>();
    for (Path file : catalog.examples()) {
      try {
        offers.add(InstallCandidate.inspect(file));
      } catch (BadJarException e) {
        EventQueue.invokeLater(() -> owner.say(String.valueOf(e.getMessage())));
      }
    }
    return offers;
  }

  private void refreshLater() {
    EventQueue.invokeLater(this::refresh);
  }

  private void refresh() {
    if (!isDisplayable()) {
      return;
    }
    Component focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    boolean refocus = focused != null && list.isAncestorOf(focused);
    if (refocus) {
      choose.requestFocusInWindow();
    }
    list.removeAll();
    List<PluginJar> jars = catalog.jars();
    list.add(Widgets.heading(TEXTS.get("page.jars", jars.size()), 125), "gaptop 4");
    jars.forEach(jar -> list.add(row(jar), "wmin 0"));
    List<InstallCandidate> offered =
        examples.stream().filter(each -> !isInstalled(each, jars)).toList();
    if (!offered.isEmpty()) {
      list.add(Widgets.heading(TEXTS.get("page.examples"), 125), "gaptop 18");
      offered.forEach(example -> list.add(row(example), "wmin 0"));
    }
    list.revalidate();
    list.repaint();
    if (refocus) {
      focusByName(list, focused.getName());
    }
  }

  private static void focusByName(Container parent, String name) {
    for (Component child : parent.getComponents()) {
      if (child instanceof JButton && child.getName().equals(name)) {
        child.requestFocusInWindow();
      } else if (child instanceof Container container) {
        focusByName(container, name);
      }
    }
  }

  private static boolean isInstalled(InstallCandidate example, List<PluginJar> jars) {
    return jars.stream()
        .anyMatch(jar -> jar.title().equals(example.title()) && jar.state() != State.BROKEN);
  }

  private JarRow row(InstallCandidate example) {
    JarRow row =
        new JarRow("example." + example.installedName(), example.title(), example.version());
    row.addButton("install", () -> InstallPrompt.install(catalog, example, owner));
    return row;
  }

  private JarRow row(PluginJar jar) {
    JarRow row = new JarRow("jar." + jar.fileName(), jar.title(), jar.version());
    String games = jar.games().stream().map(InstalledGame::name).collect(Collectors.joining(", "));
    row.addState(
        TEXTS.get("state." + jar.state().name().toLowerCase(Locale.ROOT), games),
        switch (jar.state()) {
          case LOADED -> "good";
          case BROKEN, SKIPPED -> "bad";
          case LOADING, DISABLED, SUPERSEDED -> "unsure";
        });
    for (PluginProblem problem : jar.problems()) {
      row.addRemark("problem", problem.toString());
    }
    row.addRemark("file", jar.file().toString());
    if (jar.state() == State.BROKEN || jar.state() == State.SKIPPED) {
      row.addButton("retry", () -> retry(jar));
    }
    boolean off = jar.state() == State.DISABLED;
    // One name for both acts keeps the keyboard focus on the button.
    row.addButton(off ? "enable" : "disable", () -> setEnabled(jar, off))
        .setName(row.getName() + ".switch");
    if (jar.isFile()) {
      row.addButton("remove", () -> remove(jar));
      row.addButton("folder", () -> open(jar.file().resolveSibling("")));
    }
    return row;
  }

  private void retry(PluginJar jar) {
    change(jar, () -> catalog.retry(jar));
  }

  private void setEnabled(PluginJar jar, boolean enabled) {
    change(jar, () -> catalog.setEnabled(jar, enabled));
  }

  private interface JarChange {
    void make() throws IOException;
  }

  private void change(PluginJar jar, JarChange change) {
    PluginTasks.start(
        owner,
        TEXTS.get("change.failed", jar.fileName()),
        () -> {
          change.make();
          return jar;
        },
        changed -> refresh());
  }

  private void remove(PluginJar jar) {
    String question = TEXTS.get("remove.question", jar.fileName());
    if (owner.confirm(TEXTS.get("remove.title"), question, TEXTS.get("act.remove"))) {
      PluginTasks.start(
          owner,
          TEXTS.get("remove.failed", jar.fileName()),
          () -> catalog.remove(jar),
          kept -> owner.inform(TEXTS.get("remove.done", jar.fileName(), kept.resolveSibling(""))));
    }
  }

  private void open(Path folder) {
    PluginTasks.start(
        owner,
        TEXTS.get("open.failed", folder),
        () -> {
          if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
          }
          if (!Desktop.isDesktopSupported()
              || !Desktop.getDesktop().isSupported(Desktop.Action.OPEN)) {
            throw new IOException(TEXTS.get("open.unsupported"));
          }
          Desktop.getDesktop().open(folder.toFile());
          return folder;
        },
        opened -> {});
  }

  private void choose() {
    FileDialog dialog = new FileDialog(owner.frame(), TEXTS.get("install.title"), FileDialog.LOAD);
    dialog.setFilenameFilter((folder, name) -> name.toLowerCase(Locale.ROOT).endsWith(".jar"));
    dialog.setVisible(true);
    for (File file : dialog.getFiles()) {
      InstallPrompt.offer(catalog, file.toPath(), owner);
    }
    dialog.dispose();
  }
}
