/** The kernels of the games that do not build in columns, one for each kind of foundation. */
@NullMarked
package dev.parlor.patience.kit.solver.families;

import org.jspecify.annotations.NullMarked;
