/** Other programs' deal numbers and board files. */
@NullMarked
package dev.parlor.klondike.format;

import org.jspecify.annotations.NullMarked;
