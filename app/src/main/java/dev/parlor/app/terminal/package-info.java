/** Play in a terminal: a move a line, as JSON, and replays as text. It uses no AWT. */
@NullMarked
package dev.parlor.app.terminal;

import org.jspecify.annotations.NullMarked;
