/** The kernel of the games that build in columns, from FreeCell to Yukon and Forty Thieves. */
@NullMarked
package dev.parlor.patience.kit.solver.columns;

import org.jspecify.annotations.NullMarked;
