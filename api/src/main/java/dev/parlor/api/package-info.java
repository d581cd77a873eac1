/**
 * The contract between Parlor and a game. Start at {@link dev.parlor.api.CardGame}, or for a game
 * of piles at {@code dev.parlor.api.table.TableGame}.
 *
 * @since 1.0
 */
@NullMarked
package dev.parlor.api;

import org.jspecify.annotations.NullMarked;
