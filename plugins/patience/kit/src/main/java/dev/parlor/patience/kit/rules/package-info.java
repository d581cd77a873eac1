/**
 * The rule words of a patience, and {@link dev.parlor.patience.kit.rules.Rules}, the value that is
 * made of them. Words may be added in any release.
 *
 * @since 1.1
 */
@NullMarked
package dev.parlor.patience.kit.rules;

import org.jspecify.annotations.NullMarked;
