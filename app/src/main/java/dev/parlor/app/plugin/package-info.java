/** Finds, loads and watches the jars that hold games. Start at {@code Catalog}. */
@NullMarked
package dev.parlor.app.plugin;

import org.jspecify.annotations.NullMarked;
