/** Deals that are proven winnable, and their difficulty. */
@NullMarked
package dev.parlor.patience.kit.deals;

import org.jspecify.annotations.NullMarked;
