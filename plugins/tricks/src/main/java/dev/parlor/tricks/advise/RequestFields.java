package dev.parlor.tricks.advise;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import dev.parlor.api.InputException;
import dev.parlor.spades.player.SpadesDeal;
import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The fields of one request. Each reader throws an {@link InputException} that names its field. */
final class RequestFields {
  /** About a hundred times the longest real request. */
  private static final int LONGEST = 65_536;

  private static final int MOST_POINTS = 1_000_000;

  /** A card that a seat has played. */
  record Played(int seat, int card) {}

  private final JsonObject json;

  RequestFields(String line) {
    if (line.length() > LONGEST || line.chars().filter(c -> c == '[' || c == '{').count() > 500) {
      throw refusal("long");
    }
    try {
      json = JsonParser.object().from(line);
    } catch (JsonParserException e) {
      throw refusal("json", e.getCharPosition());
    }
  }

  static InputException refusal(String key, Object... arguments) {
    return new InputException(AdviseTool.TEXTS.get(key, arguments));
  }

  private static int number(String field, @Nullable Object value, int least, int most) {
    if (value instanceof Integer whole && whole >= least && whole <= most) {
      return whole;
    }
    throw refusal("number", field, InputException.quote(String.valueOf(value)), least, most);
  }

  private Object required(String field) {
    Object value = json.get(field);
    if (value == null) {
      throw refusal("missing", field);
    }
    return value;
  }

  private List<?> list(String field) {
    if (required(field) instanceof List<?> values) {
      return values;
    }
    throw refusal("list", field);
  }

  private List<?> list(String field, int size) {
    if (list(field).size() != size) {
      throw refusal("size", field, size, list(field).size());
    }
    return list(field);
  }

  int seat(String field) {
    return number(field, required(field), 0, Deal.SEATS - 1);
  }

  /** Returns the place of a field's word among the given ones. */
  int oneOf(String field, List<String> words) {
    String word = String.valueOf(required(field));
    int index = words.indexOf(word.strip().toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw refusal("word", field, InputException.quote(word), String.join(", ", words));
    }
    return index;
  }

  int[] scores(int sides) {
    return numbers("scores", sides, -MOST_POINTS, MOST_POINTS);
  }

  int[] numbers(String field, int size, int least, int most) {
    return list(field, size).stream()
        .mapToInt(value -> number(field, value, least, most))
        .toArray();
  }

  /** Returns each seat's bid, with {@link SpadesDeal#NO_BID} for null. */
  int[] bids() {
    return list("bids", Deal.SEATS).stream()
        .mapToInt(bid -> bid == null ? SpadesDeal.NO_BID : number("bids", bid, 0, Deal.TRICKS))
        .toArray();
  }

  private static int card(String field, @Nullable Object id) {
    return CardOrder.ACES.card(number(field, id, 0, 51));
  }

  long cards(String field) {
    long cards = 0;
    for (Object id : list(field)) {
      cards = plus(cards, card(field, id));
    }
    return cards;
  }

  /** Adds a card to a set that must not hold it yet. */
  static long plus(long cards, int card) {
    if (CardSets.has(cards, card)) {
      throw refusal("twice", CardOrder.ACES.id(card));
    }
    return cards | CardSets.bit(card);
  }

  List<Played> played() {
    List<Played> plays = new ArrayList<>();
    for (Object entry : list("played")) {
      if (!(entry instanceof List<?> pair) || pair.size() != 2) {
        throw refusal("pair");
      }
      int seat = number("played", pair.get(0), 0, Deal.SEATS - 1);
      plays.add(new Played(seat, card("played", pair.get(1))));
    }
    return plays;
  }
}
