/** The lobby: a tile for each game. */
@NullMarked
package dev.parlor.app.ui.lobby;

import org.jspecify.annotations.NullMarked;
