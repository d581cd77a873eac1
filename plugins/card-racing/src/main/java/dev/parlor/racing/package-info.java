/** Card Racing as the shell sees it: the game, its options and its tool. */
@NullMarked
package dev.parlor.racing;

import org.jspecify.annotations.NullMarked;
