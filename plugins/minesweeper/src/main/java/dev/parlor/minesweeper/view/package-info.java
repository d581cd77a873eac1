/** The minefield in the window: its painting, its mouse and keys, and its accessibility. */
@NullMarked
package dev.parlor.minesweeper.view;

import org.jspecify.annotations.NullMarked;
