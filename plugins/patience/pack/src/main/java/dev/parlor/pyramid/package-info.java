/** Pyramid, under the class name that it has had since release 1.0. */
@NullMarked
package dev.parlor.pyramid;

import org.jspecify.annotations.NullMarked;
