/** Play from what a player has seen: hints, dead ends, and the casual player who grades deals. */
@NullMarked
package dev.parlor.klondike.hints;

import org.jspecify.annotations.NullMarked;
