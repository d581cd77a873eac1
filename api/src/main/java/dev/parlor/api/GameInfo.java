package dev.parlor.api;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * What the shell needs to offer a game. Immutable. All its text is plain text, never markup. A key
 * that is used twice, or a default or a preset that its option cannot take, is an {@link
 * IllegalArgumentException}.
 *
 * @since 1.0
 */
public final class GameInfo {
  private static final Pattern ID = Pattern.compile("[a-z][a-z0-9]*(-[a-z0-9]+)*");
  private static final int LONGEST_ID = 40;

  private final String id;
  private final String name;
  private String summary = "";
  private String rules = "";
  private String notation = "";
  private int rulesVersion = 1;
  private List<Option> options = List.of();
  private List<Option> preferences = List.of();
  private List<Preset> presets = List.of();
  private boolean undo = true;
  private boolean secretDeal;

  private GameInfo(String id, String name) {
    this.id = id;
    this.name = name;
  }

  /**
   * Describes a game that has undo and no options.
   *
   * @param id up to 40 lower-case letters, digits and single hyphens, starting with a letter. Saved
   *     matches refer to it, so it never changes.
   * @throws IllegalArgumentException if the id has another form, or the name is blank
   */
  public static GameInfo of(String id, String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("The game has no name");
    }
    return new GameInfo(checkedId(id), name);
  }

  static String checkedId(String id) {
    if (id.length() > LONGEST_ID || !ID.matcher(id).matches()) {
      throw new IllegalArgumentException(Texts.API.get("id.bad", id, LONGEST_ID));
    }
    return id;
  }

  private GameInfo with(Consumer<GameInfo> change) {
    GameInfo copy = new GameInfo(id, name);
    copy.summary = summary;
    copy.rules = rules;
    copy.notation = notation;
    copy.rulesVersion = rulesVersion;
    copy.options = options;
    copy.preferences = preferences;
    copy.presets = presets;
    copy.undo = undo;
    copy.secretDeal = secretDeal;
    change.accept(copy);
    return copy;
  }

  private GameInfo checked() {
    List<Option> all = new ArrayList<>(options);
    all.addAll(preferences);
    Set<String> keys = new HashSet<>();
    for (Option option : all) {
      if (!keys.add(option.key())) {
        throw new IllegalArgumentException("Two options have the key " + option.key());
      }
    }
    try {
      for (Option option : all) {
        option.parse(option.defaultValue());
        option.parse(option.valueWhenAbsent());
      }
      presets.forEach(preset -> defaults().with(preset.values()));
    } catch (InputException e) {
      throw new IllegalArgumentException(
          "A default or a preset is not valid. " + e.getMessage(), e);
    }
    return this;
  }

  /** Returns a copy with a line for the lobby. */
  public GameInfo withSummary(String line) {
    return with(copy -> copy.summary = line);
  }

  /** Returns a copy with the rules for the player: paragraphs, with a blank line between them. */
  public GameInfo withRules(String text) {
    return with(copy -> copy.rules = text);
  }

  /** Returns a copy with help on how to type moves, a line for each kind. */
  public GameInfo withNotation(String text) {
    return with(copy -> copy.notation = text);
  }

  /**
   * Returns a copy with another rules version; the first is 1. Raise it when recorded moves would
   * play differently, and keep the old behaviour for a lower {@link Options#rulesVersion}.
   */
  public GameInfo withRulesVersion(int version) {
    return with(copy -> copy.rulesVersion = version);
  }

  /** Returns a copy with the options, which are fixed for a match and saved with it. */
  public GameInfo withOptions(Option... declared) {
    return with(copy -> copy.options = List.of(declared)).checked();
  }

  /** Returns a copy with the preferences, which may change in mid-match and alter no rule. */
  public GameInfo withPreferences(Option... declared) {
    return with(copy -> copy.preferences = List.of(declared)).checked();
  }

  /** Returns a copy with named sets of the options, which must be declared first. */
  public GameInfo withPresets(Preset... declared) {
    return with(copy -> copy.presets = List.of(declared)).checked();
  }

  /** Returns a copy for a game with no undo, no redo and no playing on from an earlier move. */
  public GameInfo withoutUndo() {
    return with(copy -> copy.undo = false);
  }

  /**
   * Returns a copy for a game that reveals nothing before its end. It has no undo, and until then
   * its deal cannot be copied, exported, restarted or looked into by a search.
   */
  public GameInfo withSecretDeal() {
    return withoutUndo().with(copy -> copy.secretDeal = true);
  }

  /** Returns the id, which names the game in commands and saved matches. */
  public String id() {
    return id;
  }

  /** Returns the name that players see. */
  public String name() {
    return name;
  }

  /** Returns the line for the lobby, which may be empty. */
  public String summary() {
    return summary;
  }

  /** Returns the rules for the player, which may be empty. */
  public String rules() {
    return rules;
  }

  /** Returns help on how to type moves, which may be empty. */
  public String notation() {
    return notation;
  }

  /** Returns the version of the rules that new matches use. */
  public int rulesVersion() {
    return rulesVersion;
  }

  /** Returns the options, in the order to show them. */
  public List<Option> options() {
    return options;
  }

  /** Returns the preferences, in the order to show them. */
  public List<Option> preferences() {
    return preferences;
  }

  /** Returns the presets, in the order to show them. */
  public List<Preset> presets() {
    return presets;
  }

  /** Returns whether moves can be taken back. */
  public boolean hasUndo() {
    return undo;
  }

  /** Returns whether the deal stays secret until the match ends. */
  public boolean hasSecretDeal() {
    return secretDeal;
  }

  /** Returns every option at its default. */
  public Options defaults() {
    return Options.of(options).withRulesVersion(rulesVersion);
  }
}
