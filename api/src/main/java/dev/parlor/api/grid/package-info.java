/**
 * A board of characters, which the full-screen terminal and the window's Terminal theme both show.
 * Nothing here needs AWT or Swing.
 *
 * @since 1.1
 */
@NullMarked
package dev.parlor.api.grid;

import org.jspecify.annotations.NullMarked;
