package dev.parlor.app.window.theme;

import com.formdev.flatlaf.FlatDarkLaf;

/** White and yellow on black. FlatLaf reads the properties file of the same name. */
public final class HighContrastLaf extends FlatDarkLaf {
  @Override
  public String getName() {
    return "High contrast";
  }
}
