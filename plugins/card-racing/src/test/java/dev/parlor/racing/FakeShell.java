package dev.parlor.racing;

import dev.parlor.api.Options;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.MatchHost;
import dev.parlor.api.view.Ticket;
import java.awt.Font;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;

/** Stands in for the shell: it records what a view asks for, and runs timers when told to. */
public final class FakeShell {
  public final List<Object> timers = new ArrayList<>();
  public final List<String> sounds = new ArrayList<>();
  public final List<String> submitted = new ArrayList<>();
  public final List<String> said = new ArrayList<>();
  public boolean leftHanded;

  public final Look look =
      fake(
          Look.class,
          (self, method, arguments) ->
              switch (method.getName()) {
                case "isLeftHanded" -> leftHanded;
                case "font" -> new Font(Font.DIALOG, Font.PLAIN, 12);
                default -> false;
              });

  public <T extends MatchHost> T host(Class<T> type) {
    return fake(
        type,
        (self, method, arguments) ->
            switch (method.getName()) {
              case "look" -> look;
              case "preferences" -> Options.of(TestRaces.GAME.info().preferences());
              case "play" -> sounds.add(arguments[0].toString());
              case "submit" -> submitted.add(arguments[0].toString());
              case "say", "announce" -> said.add(arguments[0].toString());
              case "animate", "after", "every" -> timer(arguments[1]);
              default -> true;
            });
  }

  private Ticket timer(Object callback) {
    timers.add(callback);
    return () -> timers.remove(callback);
  }

  public void runTimer() {
    ((Runnable) timers.remove(0)).run();
  }

  private static <T> T fake(Class<T> type, InvocationHandler answers) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, answers));
  }
}
