/** The solver of every patience that is made of rule words. It sees all the cards. */
@NullMarked
package dev.parlor.patience.kit.solver;

import org.jspecify.annotations.NullMarked;
