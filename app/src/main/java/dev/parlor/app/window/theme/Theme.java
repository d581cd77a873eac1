package dev.parlor.app.window.theme;

import com.formdev.flatlaf.FlatLaf;
import dev.parlor.api.Texts;
import dev.parlor.app.window.deck.CardColors;
import java.util.Locale;

/** A look for the whole window: chrome, table and cards. */
public enum Theme {
  CLASSIC(CardColors.DAY),
  TERMINAL(CardColors.PHOSPHOR),
  NIGHT(CardColors.NIGHT),
  CONTRAST(CardColors.CONTRAST);

  private final CardColors cardColors;

  Theme(CardColors cardColors) {
    this.cardColors = cardColors;
  }

  /** The name in settings and colour files. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name for players. */
  public String title() {
    return Texts.of(Theme.class).get(id());
  }

  FlatLaf lookAndFeel() {
    return switch (this) {
      case CLASSIC -> new ClassicLaf();
      case TERMINAL -> new TerminalLaf();
      case NIGHT -> new NightLaf();
      case CONTRAST -> new HighContrastLaf();
    };
  }

  CardColors cardColors() {
    return cardColors;
  }
}
