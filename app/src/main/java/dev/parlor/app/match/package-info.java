/** Matches: setting them up, playing, saving, resuming and replaying them. It has no Swing. */
@NullMarked
package dev.parlor.app.match;

import org.jspecify.annotations.NullMarked;
