package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;

/** An open Klondike, built in colour. */
public final class Whitehead extends Patience {
  static final Rules RULES =
      ThumbAndPouch.RULES.build(Build.SAME_COLOUR).group(Group.SUIT_RUN).with(Extra.ALL_FACE_UP);

  public Whitehead() {
    super(PackInfo.of("whitehead"), RULES, Variation.TAKE_BACK);
  }
}
