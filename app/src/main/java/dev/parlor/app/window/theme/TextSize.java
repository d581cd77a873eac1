package dev.parlor.app.window.theme;

/** How large text and chrome are, on top of the desktop's own scale. */
public enum TextSize {
  SMALL(85),
  NORMAL(100),
  LARGE(125),
  LARGER(150),
  LARGEST(200);

  private final int percent;

  TextSize(int percent) {
    this.percent = percent;
  }

  /** Returns its name in the settings. */
  public String id() {
    return String.valueOf(percent);
  }

  public String title() {
    return percent + "%";
  }

  public double factor() {
    return percent / 100.0;
  }
}
