/** Hints and verdicts: the engine's proofs and odds, in a player's words. */
@NullMarked
package dev.parlor.minesweeper.coach;

import org.jspecify.annotations.NullMarked;
