/** The four themes, and the painting that they offer to every game. */
@NullMarked
package dev.parlor.app.window.theme;

import org.jspecify.annotations.NullMarked;
