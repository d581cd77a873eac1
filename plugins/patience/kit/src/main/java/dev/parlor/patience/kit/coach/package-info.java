/** Hints from what the player has seen, dead ends, and outlooks from a solver that sees all. */
@NullMarked
package dev.parlor.patience.kit.coach;

import org.jspecify.annotations.NullMarked;
