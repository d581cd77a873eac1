/** Searches for Spider and the games like it: wins with every card known, and fair plans. */
@NullMarked
package dev.parlor.patience.kit.spider;

import org.jspecify.annotations.NullMarked;
