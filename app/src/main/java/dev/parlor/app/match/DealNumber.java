package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.Format;
import dev.parlor.api.NumberedFormat;
import dev.parlor.api.Source;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The number of a deal in one of its game's {@link NumberedFormat}s. A journal keeps it as a note,
 * beside the deal itself.
 */
public record DealNumber(String prefix, BigInteger value) {
  private static final int LONGEST_TEXT = 100;
  private static final Pattern LAST_NUMBER = Pattern.compile("([0-9][0-9 ,._-]*+)[^0-9]*+$");
  private static final Pattern NOTE = Pattern.compile("deal-number (\\S+) ([0-9]{1,100})");

  /** Returns a game's kinds of deal number, the most usual first. */
  public static List<NumberedFormat<?>> kinds(CardGame<?> game) {
    List<NumberedFormat<?>> kinds = new ArrayList<>();
    for (Format<?> format : game.formats()) {
      if (format instanceof NumberedFormat<?> kind) {
        kinds.add(kind);
      }
    }
    return kinds;
  }

  /** Returns the number that a short text ends in, for each kind that its first letters name. */
  static List<DealNumber> candidates(CardGame<?> game, Source source) {
    if (source.size() > LONGEST_TEXT) {
      return List.of();
    }
    String text = source.text().toLowerCase(Locale.ROOT);
    Matcher last = LAST_NUMBER.matcher(text);
    if (!last.find()) {
      return List.of();
    }
    BigInteger value = new BigInteger(last.group(1).replaceAll("[^0-9]", ""));
    return kinds(game).stream()
        .filter(kind -> text.contains(kind.prefix().replaceAll("\\W", "")))
        .map(kind -> new DealNumber(kind.prefix(), value))
        .toList();
  }

  static Optional<DealNumber> fromNote(String note) {
    Matcher parts = NOTE.matcher(note);
    return parts.matches()
        ? Optional.of(new DealNumber(parts.group(1), new BigInteger(parts.group(2))))
        : Optional.empty();
  }

  String note() {
    return "deal-number " + prefix + " " + value;
  }

  /** Returns the number as its format reads it. */
  public Source source() {
    return Source.of(prefix + value);
  }

  public DealNumber next() {
    return new DealNumber(prefix, value.add(BigInteger.ONE));
  }
}
