/** The rules of a deal of Spades in fast form, and its computer players. */
@NullMarked
package dev.parlor.spades.player;

import org.jspecify.annotations.NullMarked;
