package dev.parlor.patience.kit.format;

import dev.parlor.api.Excerpt;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Imported;
import dev.parlor.api.NumberedFormat;
import dev.parlor.api.Options;
import dev.parlor.api.Source;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.DealNumbers;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** PySolFC's deal numbers, written {@code pysol:N} or {@code pysol:msN}. */
public final class PysolNumbers implements NumberedFormat<Table> {
  private final GameInfo info;
  private final int packs;
  private final BiFunction<int[], Options, Imported> toDeal;

  /** Makes the format of a game that turns PySolFC's shuffle into its deal in the given way. */
  public PysolNumbers(GameInfo info, int packs, BiFunction<int[], Options, Imported> toDeal) {
    this.info = info;
    this.packs = packs;
    this.toDeal = toDeal;
  }

  /** Turns whole packs into packs of fewer suits. Of two, the first stands for the black cards. */
  public static int[] inSuits(int[] cards, List<Suit> suits) {
    if (suits.size() == Suit.ALL.size()) {
      return cards;
    }
    return Arrays.stream(cards)
        .map(
            card -> Cards.of(Cards.rank(card), suits.get(Cards.isRed(card) ? suits.size() - 1 : 0)))
        .toArray();
  }

  @Override
  public String prefix() {
    return "pysol:";
  }

  @Override
  public String name() {
    return BoardFormat.TEXTS.get("number.name");
  }

  @Override
  public Optional<Imported> read(Source source) {
    return read(source, info.defaults());
  }

  @Override
  public Optional<Imported> read(Source source, Options options) {
    String head = source.head();
    if (head.indexOf('\n') < 0) {
      return DealNumbers.isPysol(head) ? Optional.of(deal(head, options)) : Optional.empty();
    }
    Excerpt found = Excerpt.of(source, DealNumbers::isPysol);
    // Above a deck, the number is only a title.
    if (found.isEmpty() || !Excerpt.of(source, BoardListing::isCards).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(deal(found.text(), options));
  }

  private Imported deal(String number, Options options) {
    return toDeal.apply(DealNumbers.pysol(number, packs), options);
  }
}
