/**
 * For a game that draws its own board. A {@code TableGame} needs none of this, and any other game
 * can be played from its text and moves without it.
 *
 * @since 1.0
 */
@NullMarked
package dev.parlor.api.view;

import org.jspecify.annotations.NullMarked;
