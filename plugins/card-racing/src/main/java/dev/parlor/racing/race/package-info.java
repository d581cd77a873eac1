/** The rules of one race, and what a spectator knows of it. */
@NullMarked
package dev.parlor.racing.race;

import org.jspecify.annotations.NullMarked;
