/** Plays the rule words on a table. It is internal to the kit, and may change in any release. */
@NullMarked
package dev.parlor.patience.kit.play;

import org.jspecify.annotations.NullMarked;
