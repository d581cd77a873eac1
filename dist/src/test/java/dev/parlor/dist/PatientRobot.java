package dev.parlor.dist;

import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;

/**
 * A robot whose clicks and keys have reached the window when it returns. On a busy machine the
 * event queue can be idle while the display server still holds them.
 */
final class PatientRobot implements InvocationHandler, AWTEventListener {
  private static final int PATIENCE_SECONDS = 3;

  private final Robot robot = BasicRobot.robotWithNewAwtHierarchy();
  private final Semaphore arrived = new Semaphore(0);

  private PatientRobot() {}

  static Robot create() {
    PatientRobot handler = new PatientRobot();
    Toolkit.getDefaultToolkit()
        .addAWTEventListener(handler, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.KEY_EVENT_MASK);
    return (Robot)
        Proxy.newProxyInstance(Robot.class.getClassLoader(), new Class<?>[] {Robot.class}, handler);
  }

  @Override
  public void eventDispatched(AWTEvent event) {
    boolean modifier =
        event instanceof KeyEvent key
            && key.getKeyCode() >= KeyEvent.VK_SHIFT
            && key.getKeyCode() <= KeyEvent.VK_ALT;
    if (event.getID() == MouseEvent.MOUSE_RELEASED
        || (event.getID() == KeyEvent.KEY_PRESSED && !modifier)) {
      arrived.release();
    }
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    int expected =
        switch (method.getName()) {
          case "click", "rightClick", "doubleClick", "pressAndReleaseKey" -> 1;
          case "pressAndReleaseKeys" -> ((int[]) arguments[0]).length;
          default -> 0;
        };
    if (method.getName().startsWith("cleanUp")) {
      Toolkit.getDefaultToolkit().removeAWTEventListener(this);
    }
    arrived.drainPermits();
    try {
      Object result = method.invoke(robot, arguments);
      // A key that a menu swallows never arrives here. The test's own assertion has the last word.
      if (expected > 0 && arrived.tryAcquire(expected, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        robot.waitForIdle();
      }
      return result;
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
