package dev.parlor.app.window;

import com.formdev.flatlaf.ui.FlatButtonUI;
import com.formdev.flatlaf.ui.FlatLabelUI;
import com.formdev.flatlaf.ui.FlatMenuBarUI;
import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuUI;
import com.formdev.flatlaf.ui.FlatProgressBarUI;
import com.formdev.flatlaf.ui.FlatScrollPaneUI;
import com.formdev.flatlaf.ui.FlatStylingSupport;
import dev.parlor.app.window.lobby.GamePicture;
import dev.parlor.app.window.lobby.LobbyPage;
import dev.parlor.app.window.services.MatchLauncher;
import dev.parlor.app.window.widgets.BusyStrip;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.Widgets;
import java.beans.IntrospectionException;
import java.beans.Introspector;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JEditorPane;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JViewport;
import javax.swing.Timer;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.plaf.basic.BasicScrollBarUI;
import net.miginfocom.layout.AC;
import net.miginfocom.layout.BoundSize;
import net.miginfocom.layout.CC;
import net.miginfocom.layout.ConstraintParser;
import net.miginfocom.layout.DimConstraint;
import net.miginfocom.layout.Grid;
import net.miginfocom.layout.LC;
import net.miginfocom.layout.LayoutUtil;
import net.miginfocom.layout.PlatformDefaults;
import net.miginfocom.layout.UnitValue;
import net.miginfocom.swing.MigLayout;
import net.miginfocom.swing.SwingComponentWrapper;
import net.miginfocom.swing.SwingContainerWrapper;

/** What makes the start quicker and lighter, and changes nothing else. */
final class WarmUp {
  private static final int QUIET_MILLIS = 150;

  private WarmUp() {}

  /**
   * Reads and verifies the largest classes of the lobby on a spare core, while the event thread
   * sets up the theme. It runs no initialiser of theirs, as those could deadlock with that
   * thread's.
   */
  static void preloadClasses() {
    preloadClasses(
        MainWindow.class,
        MatchLauncher.class,
        WindowActions.class,
        Menus.class,
        Widgets.class,
        MenuCommand.class);
    preloadClasses(
        MigLayout.class, ConstraintParser.class, LC.class, AC.class, CC.class, UnitValue.class);
    preloadClasses(DimConstraint.class, BoundSize.class, PlatformDefaults.class, LayoutUtil.class);
    preloadClasses(
        JLabel.class, FlatLabelUI.class, JButton.class, FlatButtonUI.class, BasicHTML.class);
    preloadClasses(
        JProgressBar.class, FlatProgressBarUI.class, BusyStrip.class, FlatStylingSupport.class);
    preloadClasses(JMenu.class, FlatMenuUI.class, FlatMenuBarUI.class, FlatMenuItemRenderer.class);
    preloadClasses(
        LobbyPage.class, JScrollPane.class, FlatScrollPaneUI.class, BasicScrollBarUI.class);
    preloadClasses(Grid.class, SwingContainerWrapper.class, Paragraph.class, JViewport.class);
    introspect(UnitValue.class, BoundSize.class);
    preloadClasses(
        SwingComponentWrapper.class, JTextArea.class, JEditorPane.class, JComboBox.class);
    preloadClasses(JList.class, JTable.class, JSpinner.class, JTabbedPane.class, JSlider.class);
  }

  /** MigLayout has these described as beans when it starts, and the JDK keeps the descriptions. */
  private static void introspect(Class<?>... classes) {
    try {
      for (Class<?> type : classes) {
        Introspector.getBeanInfo(type);
      }
    } catch (IntrospectionException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * Gives the memory that starting took back to the system, once the lobby has drawn its pictures.
   * A window at rest makes no garbage, so nothing else would.
   */
  static void releaseMemory() {
    Timer quiet = new Timer(QUIET_MILLIS, null);
    quiet.addActionListener(
        event -> {
          if (!GamePicture.isAnyBeingDrawn()) {
            quiet.stop();
            System.gc();
          }
        });
    quiet.start();
  }

  /** Listing a class's members makes the JVM link it, and load the types that they name. */
  @SuppressWarnings("ReturnValueIgnored")
  private static void preloadClasses(Class<?>... classes) {
    for (Class<?> type : classes) {
      type.getDeclaredFields();
    }
  }
}
