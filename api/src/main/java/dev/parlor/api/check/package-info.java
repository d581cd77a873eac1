/**
 * Tests a game against the contract, as {@code parlor check} does. Start at {@link
 * dev.parlor.api.check.GameCheck}.
 *
 * @since 1.0
 */
@NullMarked
package dev.parlor.api.check;

import org.jspecify.annotations.NullMarked;
