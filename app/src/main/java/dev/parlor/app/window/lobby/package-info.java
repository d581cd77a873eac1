/** The lobby: a tile for each game. */
@NullMarked
package dev.parlor.app.window.lobby;

import org.jspecify.annotations.NullMarked;
