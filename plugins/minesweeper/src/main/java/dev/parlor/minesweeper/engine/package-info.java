/**
 * Reasons about Minesweeper from what the player can see: {@link Odds}, {@link Deductions}, {@link
 * Advice}, {@link FairBoards} and {@link Autoplay}.
 *
 * <p>A cell is named by {@code y * width + x}, from zero. Every answer is deterministic, because
 * searches are bounded by work and not by time, and every entry point may be called from any
 * thread.
 */
@NullMarked
package dev.parlor.minesweeper.engine;

import org.jspecify.annotations.NullMarked;
