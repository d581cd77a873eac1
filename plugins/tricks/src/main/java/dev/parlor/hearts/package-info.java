/** Hearts at the table. */
@NullMarked
package dev.parlor.hearts;

import org.jspecify.annotations.NullMarked;
