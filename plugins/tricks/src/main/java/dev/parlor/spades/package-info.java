/** Spades at the table. */
@NullMarked
package dev.parlor.spades;

import org.jspecify.annotations.NullMarked;
