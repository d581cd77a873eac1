/** The data folder: where things are kept, the settings and the log. */
@NullMarked
package dev.parlor.app.store;

import org.jspecify.annotations.NullMarked;
