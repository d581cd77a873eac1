/** Spades: bidding, tricks, hidden hands, computer players and several deals in a match. */
@NullMarked
package dev.parlor.spades;

import org.jspecify.annotations.NullMarked;
