/** The coach for a game of piles that brings none: a search that knows only the game's rules. */
@NullMarked
package dev.parlor.app.search;

import org.jspecify.annotations.NullMarked;
