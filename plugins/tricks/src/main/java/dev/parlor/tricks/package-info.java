/** What Hearts and Spades share at the table: turns, the score sheet, hints and the review. */
@NullMarked
package dev.parlor.tricks;

import org.jspecify.annotations.NullMarked;
