/** Past matches: their list, their replays and their statistics. */
@NullMarked
package dev.parlor.app.window.history;

import org.jspecify.annotations.NullMarked;
