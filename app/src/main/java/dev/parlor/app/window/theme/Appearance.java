package dev.parlor.app.window.theme;

import dev.parlor.app.window.deck.BackDesign;
import dev.parlor.app.window.deck.FaceDesign;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What the player has chosen about how Parlor looks and sounds.
 *
 * @param picture the player's own back, which takes the place of {@code back}
 */
public record Appearance(
    Theme theme,
    FaceDesign face,
    BackDesign back,
    Optional<Path> picture,
    FeltColor felt,
    AnimationSpeed speed,
    TextSize size,
    boolean fourColour,
    boolean leftHanded,
    boolean reduceMotion,
    boolean muted) {

  /** As on the first start. */
  public static final Appearance DEFAULT = fromMap(Map.of());

  /** Reads settings. One that is missing or makes no sense gets its default. */
  public static Appearance fromMap(Map<String, String> settings) {
    Function<String, String> value = key -> settings.getOrDefault(key, "").strip();
    return new Appearance(
        choose(Theme.values(), Theme::id, value.apply("theme")),
        choose(FaceDesign.values(), FaceDesign::id, value.apply("face")),
        choose(BackDesign.values(), BackDesign::id, value.apply("back")),
        path(value.apply("back-picture")),
        choose(FeltColor.values(), FeltColor::id, value.apply("felt")),
        choose(
            AnimationSpeed.values(),
            AnimationSpeed::id,
            value.apply("speed"),
            AnimationSpeed.NORMAL),
        choose(TextSize.values(), TextSize::id, value.apply("size"), TextSize.NORMAL),
        isOn(value.apply("four-colour")),
        isOn(value.apply("left-handed")),
        isOn(value.apply("reduce-motion")),
        isOn(value.apply("muted")));
  }

  /** The settings that {@link #fromMap} reads back. */
  public Map<String, String> toMap() {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("theme", theme.id());
    settings.put("face", face.id());
    settings.put("back", back.id());
    settings.put("back-picture", picture.map(Path::toString).orElse(""));
    settings.put("felt", felt.id());
    settings.put("speed", speed.id());
    settings.put("size", size.id());
    settings.put("four-colour", String.valueOf(fourColour));
    settings.put("left-handed", String.valueOf(leftHanded));
    settings.put("reduce-motion", String.valueOf(reduceMotion));
    settings.put("muted", String.valueOf(muted));
    return settings;
  }

  public Appearance withTheme(Theme chosen) {
    return with("theme", chosen.id());
  }

  public Appearance withSize(TextSize chosen) {
    return with("size", chosen.id());
  }

  public Appearance withFace(FaceDesign chosen) {
    return with("face", chosen.id());
  }

  /** Choosing a pattern clears the player's picture. */
  public Appearance withBack(BackDesign chosen) {
    return with("back", chosen.id()).with("back-picture", "");
  }

  /** Takes a file made by {@link dev.parlor.app.window.deck.BackPicture#keep}. */
  public Appearance withPicture(Path kept) {
    return with("back-picture", kept);
  }

  public Appearance withFelt(FeltColor chosen) {
    return with("felt", chosen.id());
  }

  public Appearance withSpeed(AnimationSpeed chosen) {
    return with("speed", chosen.id());
  }

  public Appearance withFourColour(boolean on) {
    return with("four-colour", on);
  }

  public Appearance withLeftHanded(boolean on) {
    return with("left-handed", on);
  }

  public Appearance withReduceMotion(boolean on) {
    return with("reduce-motion", on);
  }

  public Appearance withMuted(boolean on) {
    return with("muted", on);
  }

  private Appearance with(String key, Object value) {
    Map<String, String> settings = toMap();
    settings.put(key, value.toString());
    return fromMap(settings);
  }

  private static <T> T choose(T[] choices, Function<T, String> id, String wanted) {
    return choose(choices, id, wanted, choices[0]);
  }

  private static <T> T choose(T[] choices, Function<T, String> id, String wanted, T otherwise) {
    for (T choice : choices) {
      if (id.apply(choice).equalsIgnoreCase(wanted)) {
        return choice;
      }
    }
    return otherwise;
  }

  private static boolean isOn(String value) {
    return value.equalsIgnoreCase("true")
        || value.equalsIgnoreCase("yes")
        || value.equalsIgnoreCase("on")
        || value.equals("1");
  }

  private static Optional<Path> path(String text) {
    try {
      return text.isEmpty() ? Optional.empty() : Optional.of(Path.of(text));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
