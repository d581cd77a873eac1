/** Minesweeper's service class, its options, and the laying of mines. */
@NullMarked
package dev.parlor.minesweeper;

import org.jspecify.annotations.NullMarked;
