/** Card Racing's service class, its options and its odds tool. */
@NullMarked
package dev.parlor.racing;

import org.jspecify.annotations.NullMarked;
