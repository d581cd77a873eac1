/**
 * Other programs' deal numbers and boards. It is internal to the kit, and may change in any
 * release.
 */
@NullMarked
package dev.parlor.patience.kit.format;

import org.jspecify.annotations.NullMarked;
