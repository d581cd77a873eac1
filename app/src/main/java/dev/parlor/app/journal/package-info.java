/** The text of a saved match. It knows no game's rules. */
@NullMarked
package dev.parlor.app.journal;

import org.jspecify.annotations.NullMarked;
