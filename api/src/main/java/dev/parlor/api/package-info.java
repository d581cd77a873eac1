/**
 * The contract between Parlor and a game. Start at {@link dev.parlor.api.CardGame}, or for a game
 * of piles at {@code dev.parlor.api.table.TableGame}.
 *
 * <p>A game built against 1.0 runs on every later Parlor. A later API may add types, constants,
 * methods to final classes, and methods with defaults to the types that a game implements. So keep
 * a game's own helpers private or static, where a new method cannot meet them.
 *
 * @since 1.0
 */
@NullMarked
package dev.parlor.api;

import org.jspecify.annotations.NullMarked;
