/** Writes the project that an author of a new game starts from. */
@NullMarked
package dev.parlor.app.scaffold;

import org.jspecify.annotations.NullMarked;
