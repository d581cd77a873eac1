/**
 * Places the piles of a patience, and marks them. It is internal to the kit, and may change in any
 * release.
 */
@NullMarked
package dev.parlor.patience.kit.layout;

import org.jspecify.annotations.NullMarked;
