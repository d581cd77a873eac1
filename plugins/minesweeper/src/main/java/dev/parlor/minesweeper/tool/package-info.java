/** The commands of {@code parlor tool minesweeper}. */
@NullMarked
package dev.parlor.minesweeper.tool;

import org.jspecify.annotations.NullMarked;
