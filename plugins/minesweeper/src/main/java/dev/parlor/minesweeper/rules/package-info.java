/** The rules of Minesweeper, with no window and no solver. */
@NullMarked
package dev.parlor.minesweeper.rules;

import org.jspecify.annotations.NullMarked;
