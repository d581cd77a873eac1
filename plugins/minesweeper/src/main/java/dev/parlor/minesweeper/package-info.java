/** Minesweeper as the shell sees it: the game, its options and its deals. */
@NullMarked
package dev.parlor.minesweeper;

import org.jspecify.annotations.NullMarked;
