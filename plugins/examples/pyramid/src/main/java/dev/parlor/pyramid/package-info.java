/** Pyramid: overlapping cards, pairs and an option. */
@NullMarked
package dev.parlor.pyramid;

import org.jspecify.annotations.NullMarked;
