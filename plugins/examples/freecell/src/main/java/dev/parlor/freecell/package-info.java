/** FreeCell: moves of several cards, deal numbers, and a guide for the shell's search. */
@NullMarked
package dev.parlor.freecell;

import org.jspecify.annotations.NullMarked;
