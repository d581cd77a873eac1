package dev.parlor.app.window;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.ServiceLoader;
import javax.accessibility.AccessibilityProvider;

/** Keeps a screen reader's bridge that is switched on, but not installed, from stopping Parlor. */
final class ScreenReaderSetup {
  private static final String PROPERTY = "javax.accessibility.assistive_technologies";

  private ScreenReaderSetup() {}

  /**
   * Switches off each bridge whose class is missing, and returns a sentence on what to install. It
   * must come before any use of the toolkit, which would throw.
   */
  static Optional<String> dropMissingBridges() {
    List<String> present = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (String name : wanted().split(",")) {
      if (!name.isBlank()) {
        (isPresent(name.strip()) ? present : missing).add(name.strip());
      }
    }
    if (missing.isEmpty()) {
      return Optional.empty();
    }
    System.setProperty(PROPERTY, String.join(",", present));
    String names = String.join(", ", missing);
    return Optional.of(
        WindowLauncher.TEXTS.get(names.contains("Atk") ? "bridge.atk" : "bridge.other", names));
  }

  /** Looks where the toolkit does: the property, the player's file, and then the JDK's. */
  private static String wanted() {
    Properties settings = read(System.getProperty("user.home"), ".accessibility.properties");
    if (settings.isEmpty()) {
      settings = read(System.getProperty("java.home"), "conf/accessibility.properties");
    }
    return System.getProperty(PROPERTY, settings.getProperty("assistive_technologies", ""));
  }

  private static Properties read(String folder, String name) {
    Properties settings = new Properties();
    try (InputStream in = new FileInputStream(new File(folder, name))) {
      settings.load(in);
    } catch (IOException | IllegalArgumentException none) {
      // The toolkit passes over a missing or unreadable file too.
    }
    return settings;
  }

  private static boolean isPresent(String name) {
    ClassLoader loader = ClassLoader.getSystemClassLoader();
    return loader.getResource(name.replace('.', '/') + ".class") != null
        || ServiceLoader.load(AccessibilityProvider.class, loader).stream()
            .anyMatch(provider -> provider.get().getName().equals(name));
  }
}
