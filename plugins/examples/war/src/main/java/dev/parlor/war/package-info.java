/** War, the smallest game. */
@NullMarked
package dev.parlor.war;

import org.jspecify.annotations.NullMarked;
