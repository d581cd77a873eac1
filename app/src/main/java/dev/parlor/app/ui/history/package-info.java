/** Past matches: their list, their replays and their statistics. */
@NullMarked
package dev.parlor.app.ui.history;

import org.jspecify.annotations.NullMarked;
