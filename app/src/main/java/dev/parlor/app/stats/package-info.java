/** The results of finished matches, and the statistics made from them. */
@NullMarked
package dev.parlor.app.stats;

import org.jspecify.annotations.NullMarked;
