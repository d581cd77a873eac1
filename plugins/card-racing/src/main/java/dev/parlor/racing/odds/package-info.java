/** Each horse's exact chance of winning. */
@NullMarked
package dev.parlor.racing.odds;

import org.jspecify.annotations.NullMarked;
