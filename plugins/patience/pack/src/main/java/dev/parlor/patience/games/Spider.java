package dev.parlor.patience.games;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Imported;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.cards.Suit;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.deals.DealOptions;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Scoring;
import dev.parlor.patience.kit.rules.Stock;

/** Spider, with one, two or four suits. */
public final class Spider extends Patience {
  private static final String SUITS = "suits";
  private static final String LAYOUT = "layout";
  private static final String PYSOL = "pysol";

  private static final Rules RULES =
      Rules.packs(2)
          .columns(10)
          .build(Build.ANY_SUIT)
          .group(Group.SUIT_RUN)
          .foundations(Foundations.FINISHED_SUITS)
          .stock(Stock.ROW)
          .with(Extra.NO_DEAL_WITH_SPACE)
          .scoring(Scoring.SPIDER)
          .deal("-t1..10*4 -t1..4 t5..10 t1..4");

  public Spider() {
    super(
        PackInfo.of("spider")
            .withFeatured()
            .withOptions(choice(SUITS, "1", "2", "4"), choice(LAYOUT, "windows", PYSOL))
            .withPresets(
                suits("one-suit", 1),
                suits("two-suits", 2),
                suits("four-suits", 4),
                PackInfo.pysol().with(LAYOUT, PYSOL)),
        RULES,
        Variation.FILL_SPACES,
        Variation.FACE_UP,
        Variation.LIFT_BY_HAND);
  }

  /** The first value is the default. */
  private static Option choice(String key, String... values) {
    Option option = Option.choice(key, PackInfo.TEXTS.get(key), values[0]);
    for (String value : values) {
      option = option.withChoice(value, PackInfo.TEXTS.get(key + "." + value));
    }
    return option.withHelp(PackInfo.TEXTS.get(key + ".help"));
  }

  private static Preset suits(String id, int count) {
    return Preset.of(id, PackInfo.TEXTS.get(SUITS + "." + count)).with(SUITS, count);
  }

  @Override
  protected Rules varied(Rules rules, Options options) {
    boolean pysol = options.text(LAYOUT).equals(PYSOL);
    Suit black = pysol ? Suit.CLUBS : Suit.SPADES;
    Rules dealt = pysol ? rules.deal("-t1..10*4 -t1 -t4 -t7 -t10 t1..10") : rules;
    return switch (options.number(SUITS)) {
      case 1 -> dealt.suits(black);
      case 2 -> dealt.suits(black, Suit.HEARTS);
      default -> dealt;
    };
  }

  /** A number means the same table as in PySolFC only with that program's layout. */
  @Override
  protected Imported pysolDeal(int[] shuffled, Options options) {
    return super.pysolDeal(shuffled, options.with(LAYOUT, PYSOL)).withOption(LAYOUT, PYSOL);
  }

  @Override
  protected GameInfo completed(GameInfo info) {
    return DealOptions.withDifficulty(info);
  }
}
