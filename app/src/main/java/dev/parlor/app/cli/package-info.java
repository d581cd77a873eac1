/** The command line: a class for each command. */
@NullMarked
package dev.parlor.app.cli;

import org.jspecify.annotations.NullMarked;
