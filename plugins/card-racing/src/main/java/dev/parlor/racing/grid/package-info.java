/** The race in characters, for the terminal and the Terminal theme. It has no AWT. */
@NullMarked
package dev.parlor.racing.grid;

import org.jspecify.annotations.NullMarked;
