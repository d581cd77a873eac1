/** Draw poker: buttons, held cards, a sign, several deals and a coach. */
@NullMarked
package dev.parlor.poker;

import org.jspecify.annotations.NullMarked;
