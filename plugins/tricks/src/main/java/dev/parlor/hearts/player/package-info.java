/** The rules of a deal of Hearts in fast form, and its computer players. */
@NullMarked
package dev.parlor.hearts.player;

import org.jspecify.annotations.NullMarked;
