/** Gin Rummy: an example of hands, chosen cards, a typed value and a computer player. */
@NullMarked
package dev.parlor.gin;

import org.jspecify.annotations.NullMarked;
