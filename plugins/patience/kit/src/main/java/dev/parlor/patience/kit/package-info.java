/**
 * The patience kit. A game extends {@link dev.parlor.patience.kit.Patience}, and gives it a value
 * made of the words in {@link dev.parlor.patience.kit.rules}. Those two packages are the kit's
 * contract, and the others are internal.
 *
 * @since 1.1
 */
@NullMarked
package dev.parlor.patience.kit;

import org.jspecify.annotations.NullMarked;
