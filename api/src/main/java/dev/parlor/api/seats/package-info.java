/**
 * Seats, turns and tricks, for games against computer players. {@link dev.parlor.api.seats.Seats}
 * suits any such game; a trick game starts at {@link dev.parlor.api.seats.TrickGame}.
 *
 * @since 1.1
 */
@NullMarked
package dev.parlor.api.seats;

import org.jspecify.annotations.NullMarked;
