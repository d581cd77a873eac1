/**
 * The policy of play, for every front end: starting and giving up a match, fallbacks, help marks,
 * the balance and recognising a file. A front end only asks the questions and draws. It uses no
 * AWT.
 */
@NullMarked
package dev.parlor.app.play;

import org.jspecify.annotations.NullMarked;
