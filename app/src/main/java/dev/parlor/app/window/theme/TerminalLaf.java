package dev.parlor.app.window.theme;

import com.formdev.flatlaf.FlatDarkLaf;

/** Phosphor on black. FlatLaf reads the properties file of the same name. */
public final class TerminalLaf extends FlatDarkLaf {
  @Override
  public String getName() {
    return "Terminal";
  }
}
