/** The one view that plays any game of piles. */
@NullMarked
package dev.parlor.app.window.table;

import org.jspecify.annotations.NullMarked;
