package dev.parlor.api.view;

/**
 * A short sound that the shell makes.
 *
 * @since 1.0
 */
public final class Sound {
  /** Cards are dealt. */
  public static final Sound DEAL = new Sound("deal");

  /** A card is turned. */
  public static final Sound FLIP = new Sound("flip");

  /** A card is put down. */
  public static final Sound PLACE = new Sound("place");

  /** A move is refused. The shell plays it. */
  public static final Sound REFUSE = new Sound("refuse");

  /** A light click. */
  public static final Sound CLICK = new Sound("click");

  /** A marker is set. */
  public static final Sound FLAG = new Sound("flag");

  /** An explosion. */
  public static final Sound EXPLOSION = new Sound("explosion");

  /** Hoofbeats. */
  public static final Sound GALLOP = new Sound("gallop");

  /** A setback. */
  public static final Sound STUMBLE = new Sound("stumble");

  /** Chips change hands. */
  public static final Sound CHIPS = new Sound("chips");

  /** A match is won. The shell plays it. */
  public static final Sound WIN = new Sound("win");

  /** A match is lost. The shell plays it. */
  public static final Sound LOSE = new Sound("lose");

  private final String name;

  private Sound(String name) {
    this.name = name;
  }

  /** Returns the constant's name in lower case. */
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }
}
