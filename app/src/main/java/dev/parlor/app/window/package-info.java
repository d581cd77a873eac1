/** The window: how it starts, its menus, and the stack of pages that it shows. */
@NullMarked
package dev.parlor.app.window;

import org.jspecify.annotations.NullMarked;
