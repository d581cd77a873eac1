package dev.parlor.app.theme;

import com.formdev.flatlaf.FlatLaf;
import dev.parlor.api.Texts;
import dev.parlor.app.deck.Finish;
import java.util.Locale;

/** A look for the whole window: chrome, table and cards. */
public enum Theme {
  CLASSIC(Finish.DAY),
  TERMINAL(Finish.PHOSPHOR),
  NIGHT(Finish.NIGHT),
  CONTRAST(Finish.CONTRAST);

  private final Finish finish;

  Theme(Finish finish) {
    this.finish = finish;
  }

  /** The name in settings and colour files. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name for players. */
  public String title() {
    return Texts.of(Theme.class).get(id());
  }

  FlatLaf chrome() {
    return switch (this) {
      case CLASSIC -> new ClassicLaf();
      case TERMINAL -> new TerminalLaf();
      case NIGHT -> new NightLaf();
      case CONTRAST -> new HighContrastLaf();
    };
  }

  Finish finish() {
    return finish;
  }
}
