/** A game's view in the window: its host, its timers, and the guard around its code. */
@NullMarked
package dev.parlor.app.window.view;

import org.jspecify.annotations.NullMarked;
