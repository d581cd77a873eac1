package dev.parlor.app.window.theme;

import com.formdev.flatlaf.FlatLightLaf;

/** Grey bevelled chrome. FlatLaf reads the properties file of the same name. */
public final class ClassicLaf extends FlatLightLaf {
  @Override
  public String getName() {
    return "Classic";
  }
}
