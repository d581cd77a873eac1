/** An exact Klondike solver, which knows nothing of the rest of the game. */
@NullMarked
package dev.parlor.klondike.solver;

import org.jspecify.annotations.NullMarked;
