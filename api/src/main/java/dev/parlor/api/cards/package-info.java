/**
 * Playing cards as the integers 0 to 51.
 *
 * @since 1.0
 */
@NullMarked
package dev.parlor.api.cards;

import org.jspecify.annotations.NullMarked;
