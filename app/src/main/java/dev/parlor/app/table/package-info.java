/** The one view that plays any game of piles. */
@NullMarked
package dev.parlor.app.table;

import org.jspecify.annotations.NullMarked;
