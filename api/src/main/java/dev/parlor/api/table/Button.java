package dev.parlor.api.table;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A move that is made with a button, such as a bid, or a pass of three chosen cards. Immutable.
 *
 * @since 1.0
 */
public final class Button {
  private final String move;
  private final String label;
  private final Function<int[], Table> result;
  private final @Nullable CardChoice choice;
  private final @Nullable Character key;

  private Button(
      String move,
      String label,
      Function<int[], Table> result,
      @Nullable CardChoice choice,
      @Nullable Character key) {
    this.move = move;
    this.label = label;
    this.result = result;
    this.choice = choice;
    this.key = key;
  }

  /**
   * Returns a button.
   *
   * @param move what is typed for it, in lower case; not the name of a pile
   * @param result the table after it is pressed
   */
  public static Button of(String move, String label, Supplier<Table> result) {
    return new Button(move, label, cards -> result.get(), null, null);
  }

  /**
   * Returns a button that takes so many cards, which the player chooses from a pile. The move is
   * its word and the cards, such as {@code pass qs ah kh}. A computer player may choose from a
   * face-down hand.
   *
   * @param result the table after it is pressed, given the cards in the order of their ids. They
   *     are still on their pile; see {@link Table#moveCards}.
   * @since 1.1
   */
  public static Button forCards(
      String move, String label, String pile, int count, Function<int[], Table> result) {
    return new Button(
        move, label, result, new CardChoice(pile, count, count, cards -> Optional.empty()), null);
  }

  /**
   * Returns a copy of a button {@linkplain #forCards for cards} that takes any number in a range.
   *
   * @since 1.1
   */
  public Button withCardRange(int fewest, int most) {
    CardChoice old = choice();
    return new Button(
        move, label, result, new CardChoice(old.pile(), fewest, most, old.objection()), key);
  }

  /**
   * Returns a copy of a button {@linkplain #forCards for cards} that takes only some choices.
   *
   * @param reason the sentence that the player is given for any other
   * @since 1.1
   */
  public Button onlyIf(Predicate<int[]> allowed, String reason) {
    CardChoice old = choice();
    Function<int[], Optional<String>> objection =
        cards ->
            old.objection()
                .apply(cards)
                .or(() -> allowed.test(cards.clone()) ? Optional.empty() : Optional.of(reason));
    return new Button(
        move, label, result, new CardChoice(old.pile(), old.fewest(), old.most(), objection), key);
  }

  /**
   * Returns a copy that a letter presses. The shell keeps S for sorting a hand.
   *
   * @since 1.1
   */
  public Button withKey(char letter) {
    return new Button(move, label, result, choice, Character.toLowerCase(letter));
  }

  /** Returns what is typed for it. A button for cards needs their names after this. */
  public String move() {
    return move;
  }

  /**
   * Returns the move that gives these cards, in any order, to the button.
   *
   * @since 1.1
   */
  public String moveFor(int... cards) {
    StringBuilder text = new StringBuilder(move);
    Arrays.stream(cards).sorted().forEach(card -> text.append(' ').append(Notation.cardText(card)));
    return text.toString();
  }

  /** Returns what is written on it. */
  public String label() {
    return label;
  }

  /**
   * Returns the letter that presses it, in lower case.
   *
   * @since 1.1
   */
  public Optional<Character> key() {
    return Optional.ofNullable(key);
  }

  /**
   * Returns the name of the pile whose cards it takes, if it is a button for cards.
   *
   * @since 1.1
   */
  public Optional<String> cardPile() {
    return Optional.ofNullable(choice).map(CardChoice::pile);
  }

  /**
   * Returns the fewest cards that it takes, which is 0 for a plain button.
   *
   * @since 1.1
   */
  public int fewestCards() {
    return choice == null ? 0 : choice.fewest();
  }

  /**
   * Returns the most cards that it takes, which is 0 for a plain button.
   *
   * @since 1.1
   */
  public int mostCards() {
    return choice == null ? 0 : choice.most();
  }

  boolean takesCards() {
    return choice != null;
  }

  CardChoice choice() {
    if (choice == null) {
      throw new IllegalStateException("The button " + move + " was not made by forCards");
    }
    return choice;
  }

  Table press(int[] cards) {
    return result.apply(cards.clone());
  }
}
