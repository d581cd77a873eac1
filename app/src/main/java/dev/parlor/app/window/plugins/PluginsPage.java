package dev.parlor.app.window.plugins;

import static dev.parlor.app.window.plugins.PluginTasks.TEXTS;

import dev.parlor.app.plugin.BadJarException;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.IdConflict;
import dev.parlor.app.plugin.InstallCandidate;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.plugin.PluginJar;
import dev.parlor.app.plugin.PluginJar.State;
import dev.parlor.app.plugin.PluginProblem;
import dev.parlor.app.plugin.SingleJarLoader;
import dev.parlor.app.window.lobby.GamePicture;
import dev.parlor.app.window.services.AppServices;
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
  private static final int NAMES_SHOWN = 6;

  /** An example jar, with its games, which are loaded for their pictures. They are Parlor's own. */
  private record Example(InstallCandidate offer, List<InstalledGame> games) {}

  private final AppServices services;
  private final Catalog catalog;
  private final DialogOwner owner;
  private final ScrollColumn list =
      new ScrollColumn(new MigLayout("insets 4 16 16 16, wrap, fillx", "[fill]"));
  private final Runnable catalogListener = this::refreshLater;
  private final JButton choose = Widgets.button("plugins.add", TEXTS.get("page.add"), this::choose);
  private List<Example> examples = List.of();

  /** Makes the page, on the event thread. */
  public PluginsPage(AppServices services, DialogOwner owner) {
    super(new MigLayout("insets 0, fill, wrap", "[fill]", "[][]0[grow, fill]"));
    this.services = services;
    catalog = services.catalog();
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
    examples = List.of();
    super.removeNotify();
  }

  private List<Example> readExamples() {
    List<Example> offers = new ArrayList<>();
    for (Path file : catalog.examples()) {
      try {
        offers.add(
            new Example(InstallCandidate.inspect(file), new SingleJarLoader(file).load().games()));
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
    if (!catalog.conflicts().isEmpty()) {
      list.add(Widgets.heading(TEXTS.get("page.conflicts"), 125), "gaptop 4");
      catalog.conflicts().forEach(conflict -> list.add(row(conflict), "wmin 0, gapbottom 10"));
    }
    list.add(Widgets.heading(TEXTS.get("page.jars", jars.size()), 125), "gaptop 4");
    jars.forEach(jar -> list.add(row(jar), "wmin 0"));
    List<Example> offered =
        examples.stream().filter(each -> !isInstalled(each.offer(), jars)).toList();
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

  private JarRow row(Example example) {
    InstallCandidate offer = example.offer();
    JarRow row = new JarRow("example." + offer.installedName(), offer.title(), offer.version(), "");
    for (InstalledGame game : example.games()) {
      row.addRemark("summary", game.info().summary());
    }
    example.games().stream()
        .findFirst()
        .ifPresent(game -> row.addPicture(new GamePicture(game, services)));
    row.addButton("install", () -> InstallPrompt.install(catalog, offer, owner));
    return row;
  }

  private JarRow row(IdConflict conflict) {
    InstalledGame holder = conflict.holder();
    InstalledGame waiting = conflict.waiting();
    JarRow row = new JarRow("conflict." + holder.id(), holder.id(), PluginJar.NO_VERSION, "");
    row.addState(TEXTS.get("conflict.holder", holder.name(), holder.jar().getFileName()), "good");
    row.addState(
        TEXTS.get("conflict.waiting", waiting.name(), waiting.jar().getFileName()), "unsure");
    row.addRemark("note", TEXTS.get("conflict.note"));
    row.addButton("swap", () -> change(holder.id(), () -> catalog.choose(waiting)));
    return row;
  }

  /** Returns the names of some games, or of the first few of many. */
  static String names(List<InstalledGame> games) {
    String first =
        games.stream()
            .limit(NAMES_SHOWN)
            .map(InstalledGame::name)
            .collect(Collectors.joining(", "));
    return games.size() > NAMES_SHOWN
        ? TEXTS.get("names.more", first, games.size() - NAMES_SHOWN)
        : first;
  }

  private JarRow row(PluginJar jar) {
    JarRow row = new JarRow("jar." + jar.fileName(), jar.title(), jar.version(), jar.author());
    String games = names(jar.games());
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
    jar.notes().forEach(note -> row.addRemark("note", note));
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
    change(jar.fileName(), () -> catalog.retry(jar));
  }

  private void setEnabled(PluginJar jar, boolean enabled) {
    change(jar.fileName(), () -> catalog.setEnabled(jar, enabled));
  }

  private interface JarChange {
    void make() throws IOException;
  }

  private void change(String what, JarChange change) {
    PluginTasks.start(
        owner,
        TEXTS.get("change.failed", what),
        () -> {
          change.make();
          return what;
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
