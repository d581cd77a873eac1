package dev.parlor.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What the shell needs to offer a game. Immutable. All its text is plain text, never markup. A key
 * that is used twice, or a default or a preset that its option cannot take, is an {@link
 * IllegalArgumentException}.
 *
 * @since 1.0
 */
public final class GameInfo {
  private static final int LONGEST_ID = 40;

  private final String id;
  private final String name;
  private String summary = "";
  private Supplier<String> rules = () -> "";
  private String notation = "";
  private int rulesVersion = 1;
  private List<Option> options = List.of();
  private List<Option> preferences = List.of();
  private List<Preset> presets = List.of();
  private boolean undo = true;
  private boolean secretDeal;
  private boolean lowerScoreBetter;
  private String family = "";
  private List<String> otherNames = List.of();
  private String author = "";
  private boolean featured;
  private Map<String, String> suggestions = Map.of();
  private String publisher = "";
  private String predecessor = "";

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
    if (id.length() > LONGEST_ID || !hasIdForm(id)) {
      throw new IllegalArgumentException(Texts.API.get("id.bad", id, LONGEST_ID));
    }
    return id;
  }

  /** A pack checks hundreds of ids at every start, where a regular expression would be slow. */
  private static boolean hasIdForm(String id) {
    char previous = '-';
    for (int i = 0; i < id.length(); i++) {
      char c = id.charAt(i);
      boolean digit = c >= '0' && c <= '9';
      if (!((c >= 'a' && c <= 'z') || (digit && i > 0) || (c == '-' && previous != '-'))) {
        return false;
      }
      previous = c;
    }
    return previous != '-';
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
    copy.lowerScoreBetter = lowerScoreBetter;
    copy.family = family;
    copy.otherNames = otherNames;
    copy.author = author;
    copy.featured = featured;
    copy.suggestions = suggestions;
    copy.publisher = publisher;
    copy.predecessor = predecessor;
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
      suggested();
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
    return withRules(() -> text);
  }

  /**
   * Returns a copy whose rules are worded only when they are asked for, which spares a jar of many
   * games that work at every start.
   *
   * @since 1.1
   */
  public GameInfo withRules(Supplier<String> text) {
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

  /**
   * Returns a copy with the heading under which the lobby lists the game, such as "Spider" or
   * "Trick-taking". Games with the same heading stand together, whichever jar they are from.
   *
   * @since 1.1
   */
  public GameInfo withFamily(String heading) {
    return with(copy -> copy.family = heading);
  }

  /**
   * Returns a copy with other names that players know the game by, which a search also finds.
   *
   * @since 1.1
   */
  public GameInfo withOtherNames(String... names) {
    return with(copy -> copy.otherNames = List.of(names));
  }

  /**
   * Returns a copy with the name of whoever wrote the game's code.
   *
   * @since 1.1
   */
  public GameInfo withAuthor(String name) {
    return with(copy -> copy.author = name);
  }

  /**
   * Returns a copy for one of the best-known games of a jar that has many. It is on the lobby's
   * first screen, where a game that is alone in its jar always is.
   *
   * @since 1.1
   */
  public GameInfo withFeatured() {
    return with(copy -> copy.featured = true);
  }

  /**
   * Returns a copy that is told apart from anyone else's game with the same id. Neither then opens
   * or counts the other's matches, and the player chooses which one the id stands for. Saved
   * matches refer to the publisher, so give it in a game's first release and never change it.
   *
   * @param id in the form of a game's id
   * @throws IllegalArgumentException if the id has another form
   * @since 1.1
   */
  public GameInfo withPublisher(String id) {
    String checked = checkedId(id);
    return with(copy -> copy.publisher = checked);
  }

  /**
   * Returns a copy, of a game with a publisher, that succeeds an earlier game with the same id and
   * no publisher. It takes over that game's matches and statistics, and a jar with the earlier game
   * gives way to it.
   *
   * @param className the earlier game's class, as its jar's services entry names it
   * @since 1.1
   */
  public GameInfo withPredecessor(String className) {
    return with(copy -> copy.predecessor = className);
  }

  /**
   * Returns a copy in which the lobby starts a match with this value of a declared option, until
   * the player chooses another. Commands keep the option's default, so scripts and seeds hold.
   *
   * @since 1.1
   */
  public GameInfo withSuggested(String key, String value) {
    Map<String, String> all = new HashMap<>(suggestions);
    all.put(key, value);
    return with(copy -> copy.suggestions = Map.copyOf(all)).checked();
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
    return rules.get();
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

  /**
   * Returns the heading under which the lobby lists the game, which may be empty.
   *
   * @since 1.1
   */
  public String family() {
    return family;
  }

  /**
   * Returns other names that players know the game by.
   *
   * @since 1.1
   */
  public List<String> otherNames() {
    return otherNames;
  }

  /**
   * Returns the name of whoever wrote the game's code, which may be empty.
   *
   * @since 1.1
   */
  public String author() {
    return author;
  }

  /**
   * Returns whether the game asks to be on the lobby's first screen.
   *
   * @since 1.1
   */
  public boolean isFeatured() {
    return featured;
  }

  /**
   * Returns the publisher's id, which may be empty.
   *
   * @since 1.1
   */
  public String publisher() {
    return publisher;
  }

  /**
   * Returns the class name of the game that this one succeeds, which may be empty.
   *
   * @since 1.1
   */
  public String predecessor() {
    return predecessor;
  }

  /**
   * Returns the options that the lobby starts with: the defaults, but for any suggested value.
   *
   * @since 1.1
   */
  public Options suggested() {
    return suggestions.isEmpty() ? defaults() : defaults().with(suggestions);
  }

  /** Returns every option at its default. */
  public Options defaults() {
    return Options.of(options).withRulesVersion(rulesVersion);
  }

  /**
   * Returns a copy for a game in which the lowest score is the best, as in Golf.
   *
   * @since 1.1
   */
  public GameInfo withLowerScoreBetter() {
    return with(copy -> copy.lowerScoreBetter = true);
  }

  /**
   * Returns whether the records rank the lowest score first.
   *
   * @since 1.1
   */
  public boolean isLowerScoreBetter() {
    return lowerScoreBetter;
  }
}
