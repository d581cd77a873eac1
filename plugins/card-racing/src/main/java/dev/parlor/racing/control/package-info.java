/** The keys, the betting slip and the showing of a round, which both views share. It has no AWT. */
@NullMarked
package dev.parlor.racing.control;

import org.jspecify.annotations.NullMarked;
