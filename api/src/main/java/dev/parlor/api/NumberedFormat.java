package dev.parlor.api;

/**
 * A format of deal numbers, such as another program's. The shell offers it by its {@linkplain #name
 * name} wherever a deal can be entered, shows the number on the table, and offers the next one.
 *
 * @param <S> the game's state
 * @since 1.1
 */
public interface NumberedFormat<S> extends Format<S> {

  /**
   * Returns what stands before the digits of a number, such as {@code ms:}, in lower case and with
   * no space. The format must read that prefix followed by digits.
   */
  String prefix();
}
