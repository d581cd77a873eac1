/** The Plugins page, and the prompt for a jar that is dropped on the window. */
@NullMarked
package dev.parlor.app.window.plugins;

import org.jspecify.annotations.NullMarked;
