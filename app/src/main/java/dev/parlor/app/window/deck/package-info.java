/** The cards and the icon, drawn from outlines so that they are sharp at any size. */
@NullMarked
package dev.parlor.app.window.deck;

import org.jspecify.annotations.NullMarked;
