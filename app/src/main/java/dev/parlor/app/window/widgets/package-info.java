/** The widgets that every page shares. None of them reads text as HTML. */
@NullMarked
package dev.parlor.app.window.widgets;

import org.jspecify.annotations.NullMarked;
