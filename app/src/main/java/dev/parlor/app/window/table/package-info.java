/** The window's view of any game of piles. */
@NullMarked
package dev.parlor.app.window.table;

import org.jspecify.annotations.NullMarked;
