package dev.parlor.app.window.theme;

import com.formdev.flatlaf.FlatDarkLaf;

/** Dark and low in glare. FlatLaf reads the properties file of the same name. */
public final class NightLaf extends FlatDarkLaf {
  @Override
  public String getName() {
    return "Night";
  }
}
