package dev.parlor.patience.games;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Preset;
import dev.parlor.api.Texts;

/** What each game of the pack says about itself, from the pack's texts. */
public final class PackInfo {
  public static final Texts TEXTS = Texts.of(PackInfo.class);

  private PackInfo() {}

  /** Returns a game's name, family, other names, summary and tip. */
  public static GameInfo of(String id) {
    String otherNames = TEXTS.get(id + ".other-names");
    return GameInfo.of(id, TEXTS.get(id + ".name"))
        .withPublisher("parlor")
        .withAuthor(TEXTS.get("author"))
        .withFamily(TEXTS.get("family." + TEXTS.get(id + ".family")))
        .withOtherNames(otherNames.isEmpty() ? new String[0] : otherNames.split(";", -1))
        .withSummary(TEXTS.get(id + ".summary"))
        .withRules(TEXTS.get(id + ".tip"));
  }

  /** Returns the preset that gives PySolFC's rules, where those are not the default. */
  static Preset pysol() {
    return Preset.of("pysol", TEXTS.get("preset.pysol"));
  }
}
