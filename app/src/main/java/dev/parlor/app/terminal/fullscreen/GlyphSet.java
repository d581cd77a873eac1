package dev.parlor.app.terminal.fullscreen;

import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jline.utils.WCWidth;

/** The characters that a terminal can show, and a stand-in for each of the others. */
enum GlyphSet {
  UNICODE,
  /** The fonts of the Windows and Linux consoles, which lack round corners and dashed lines. */
  CONSOLE,
  ASCII;

  private static final String NOT_ON_CONSOLES = "╭╮╰╯┄┆━┃▶◀▸◂✓✗⚑✹●★…↻↺▁▂▃▅▆▇";
  private static final String ON_CONSOLES = "┌┐└┘─│═║►◄►◄√xF*•*.OO__▄▄██";

  /** Pairs of some characters and their one stand-in. The other box characters are corners. */
  private static final List<String> IN_ASCII =
      List.of(
          "♠♤S",
          "♥♡H",
          "♦♢D",
          "♣♧C",
          "─┄╌–—−-",
          "│┆╎┃|",
          "═━=",
          "╘\\",
          "╛/",
          "╓║╙█▇▓▀▌▐■#",
          "░▒:",
          "▁▂_",
          "▃▄.",
          "▅▆=",
          "▲↑^",
          "▼↓v",
          "►▶▸→>",
          "◄◀◂←<",
          "·….",
          "•●✹★*",
          "○o",
          "×✗x",
          "✓√+",
          "⚑F",
          "‘’'",
          "“”\"",
          "↺↻O");

  /** Picks a set by the terminal's type and the locale. Windows has no locale to go by. */
  static GlyphSet of(String type, Map<String, String> environment) {
    if (type.startsWith("windows")) {
      return environment.containsKey("WT_SESSION") ? UNICODE : CONSOLE;
    }
    String locale =
        Stream.of("LC_ALL", "LC_CTYPE", "LANG")
            .map(name -> environment.getOrDefault(name, ""))
            .filter(value -> !value.isEmpty())
            .findFirst()
            .orElse("");
    if (!locale.matches("(?i).*utf-?8.*")) {
      return ASCII;
    }
    return type.startsWith("linux") ? CONSOLE : UNICODE;
  }

  /** Returns a printable character that is exactly one cell wide. */
  char shown(char c) {
    if (c >= ' ' && c <= '~') {
      return c;
    }
    if (this == ASCII) {
      return inAscii(c);
    }
    char drawn = inFont(c);
    return Character.isSurrogate(drawn) || WCWidth.wcwidth(drawn) != 1 ? '?' : drawn;
  }

  /** Returns the character itself, unless a console's font lacks it and has one like it. */
  char inFont(char c) {
    int lacking = this == CONSOLE ? NOT_ON_CONSOLES.indexOf(c) : -1;
    return lacking < 0 ? c : ON_CONSOLES.charAt(lacking);
  }

  private static char inAscii(char c) {
    for (String group : IN_ASCII) {
      if (group.indexOf(c) >= 0) {
        return group.charAt(group.length() - 1);
      }
    }
    if (Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(c))) {
      return '+';
    }
    char base = Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKD).charAt(0);
    return base >= ' ' && base <= '~' ? base : '?';
  }
}
