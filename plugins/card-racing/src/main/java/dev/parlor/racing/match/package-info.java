/** A whole match, of one race or a night of them: its state, moves, words and text board. */
@NullMarked
package dev.parlor.racing.match;

import org.jspecify.annotations.NullMarked;
