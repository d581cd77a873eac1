/** The players of a race night, their chips and their bets. */
@NullMarked
package dev.parlor.racing.night;

import org.jspecify.annotations.NullMarked;
