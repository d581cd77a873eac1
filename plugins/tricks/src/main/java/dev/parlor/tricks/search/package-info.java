/**
 * The computer players' method, for any trick game: a learned policy, sampled deals and rollouts.
 */
@NullMarked
package dev.parlor.tricks.search;

import org.jspecify.annotations.NullMarked;
