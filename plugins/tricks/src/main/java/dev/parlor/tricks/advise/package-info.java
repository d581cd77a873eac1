/** The {@code advise} tools, which let another program ask the computer players. */
@NullMarked
package dev.parlor.tricks.advise;

import org.jspecify.annotations.NullMarked;
