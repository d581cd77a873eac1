package dev.parlor.dist;

import java.awt.AWTEvent;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;

/**
 * A robot whose clicks and keys have been handled when it returns. An idle event queue does not
 * show that, as the display server or the window manager may still hold them. The window manager
 * passes clicks on late, so a key could even overtake the click before it.
 */
final class WaitingRobot implements InvocationHandler, AWTEventListener, KeyEventDispatcher {
  private final Robot robot = BasicRobot.robotWithNewAwtHierarchy();
  private final Semaphore keyPresses = new Semaphore(0);
  private final Semaphore buttonPresses = new Semaphore(0);
  private final Semaphore buttonReleases = new Semaphore(0);

  private WaitingRobot() {}

  static Robot create() {
    WaitingRobot handler = new WaitingRobot();
    handler.robot.settings().delayBetweenEvents(1);
    handler.robot.settings().eventPostingDelay(1);
    Toolkit.getDefaultToolkit().addAWTEventListener(handler, AWTEvent.MOUSE_EVENT_MASK);
    focusManager().addKeyEventDispatcher(handler);
    return (Robot)
        Proxy.newProxyInstance(Robot.class.getClassLoader(), new Class<?>[] {Robot.class}, handler);
  }

  private static KeyboardFocusManager focusManager() {
    return KeyboardFocusManager.getCurrentKeyboardFocusManager();
  }

  @Override
  public void eventDispatched(AWTEvent event) {
    if (event.getID() == MouseEvent.MOUSE_PRESSED) {
      buttonPresses.release();
    } else if (event.getID() == MouseEvent.MOUSE_RELEASED) {
      buttonReleases.release();
    }
  }

  /** Sees each key before a menu or a component can consume it. */
  @Override
  public boolean dispatchKeyEvent(KeyEvent event) {
    if (event.getID() == KeyEvent.KEY_PRESSED && !isModifier(event.getKeyCode())) {
      keyPresses.release();
    }
    return false;
  }

  private static boolean isModifier(int keyCode) {
    return (keyCode >= KeyEvent.VK_SHIFT && keyCode <= KeyEvent.VK_ALT)
        || keyCode == KeyEvent.VK_META;
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    keyPresses.drainPermits();
    buttonPresses.drainPermits();
    buttonReleases.drainPermits();
    String name = method.getName();
    if (name.startsWith("cleanUp")) {
      Toolkit.getDefaultToolkit().removeAWTEventListener(this);
      focusManager().removeKeyEventDispatcher(this);
    }
    int keys = keyCount(name, arguments);
    if (keys > 0) {
      // Java drops a key that arrives while the focus is between two components.
      Conditions.await(
          () -> "a component has the focus", () -> focusManager().getFocusOwner() != null);
    }
    Object result;
    try {
      result = method.invoke(robot, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
    switch (name) {
      case "click", "rightClick", "releaseMouse" -> awaitEvents(buttonReleases, 1, name);
      case "doubleClick" -> awaitEvents(buttonReleases, 2, name);
      case "pressMouse" -> awaitEvents(buttonPresses, 1, name);
      default -> awaitEvents(keyPresses, keys, name);
    }
    return result;
  }

  private static int keyCount(String method, Object[] arguments) {
    return switch (method) {
      case "type" -> 1;
      case "pressKey", "pressAndReleaseKey" -> isModifier((int) arguments[0]) ? 0 : 1;
      case "pressAndReleaseKeys" ->
          (int) Arrays.stream((int[]) arguments[0]).filter(key -> !isModifier(key)).count();
      case "enterText" -> ((String) arguments[0]).length();
      default -> 0;
    };
  }

  private void awaitEvents(Semaphore events, int count, String method) throws InterruptedException {
    if (count > 0) {
      if (!events.tryAcquire(count, Conditions.TIME_LIMIT.toSeconds(), TimeUnit.SECONDS)) {
        throw new AssertionError("The input from " + method + " never reached the window.");
      }
      robot.waitForIdle();
    }
  }
}
