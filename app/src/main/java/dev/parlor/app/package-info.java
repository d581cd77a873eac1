/** The shell, which finds games and gives them a window and a command line. */
@NullMarked
package dev.parlor.app;

import org.jspecify.annotations.NullMarked;
