/** Which games a lobby shows, and in what order, for the window and the terminal alike. */
@NullMarked
package dev.parlor.app.lobby;

import org.jspecify.annotations.NullMarked;
