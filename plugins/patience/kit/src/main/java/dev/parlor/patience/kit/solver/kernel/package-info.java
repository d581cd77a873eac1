/** What the search asks of a packed position, whatever the game. */
@NullMarked
package dev.parlor.patience.kit.solver.kernel;

import org.jspecify.annotations.NullMarked;
