/** The cursor, the buttons and the marks on the field, which both views share. It has no AWT. */
@NullMarked
package dev.parlor.minesweeper.control;

import org.jspecify.annotations.NullMarked;
