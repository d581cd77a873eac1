/**
 * Klondike: its rules, scoring, winnable deals and coach. Start at {@link
 * dev.parlor.klondike.Klondike}.
 */
@NullMarked
package dev.parlor.klondike;

import org.jspecify.annotations.NullMarked;
