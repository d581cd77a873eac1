/** The games of the patience pack, each a value made of the kit's rule words. */
@NullMarked
package dev.parlor.patience.games;

import org.jspecify.annotations.NullMarked;
