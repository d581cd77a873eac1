/** The table at which a match is played, with its tool bar, status bar and coach. */
@NullMarked
package dev.parlor.app.window.playpage;

import org.jspecify.annotations.NullMarked;
