/** The Plugins page, and the prompt for a jar that is dropped on the window. */
@NullMarked
package dev.parlor.app.ui.plugins;

import org.jspecify.annotations.NullMarked;
