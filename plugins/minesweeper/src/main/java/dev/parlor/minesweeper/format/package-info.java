/** Other Minesweeper programs' boards, positions and replays. */
@NullMarked
package dev.parlor.minesweeper.format;

import org.jspecify.annotations.NullMarked;
