/** Input and drawing for any game of piles, with no AWT, shared by the window and the terminal. */
@NullMarked
package dev.parlor.app.table;

import org.jspecify.annotations.NullMarked;
