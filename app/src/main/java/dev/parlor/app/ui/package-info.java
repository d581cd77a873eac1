/** The window: how it starts, its menus, and the stack of pages that it shows. */
@NullMarked
package dev.parlor.app.ui;

import org.jspecify.annotations.NullMarked;
