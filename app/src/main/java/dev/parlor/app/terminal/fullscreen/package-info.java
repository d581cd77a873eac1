/**
 * The full-screen terminal: the lobby, the play screen and their dialogs, drawn on a character grid
 * and shown through JLine. {@code FullScreen} is the way in.
 */
@NullMarked
package dev.parlor.app.terminal.fullscreen;

import org.jspecify.annotations.NullMarked;
