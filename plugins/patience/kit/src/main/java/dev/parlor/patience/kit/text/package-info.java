/**
 * Puts the rule words into a player's words. It is internal to the kit, and may change in any
 * release.
 */
@NullMarked
package dev.parlor.patience.kit.text;

import org.jspecify.annotations.NullMarked;
