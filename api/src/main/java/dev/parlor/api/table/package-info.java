/**
 * Games of piles. Start at {@link dev.parlor.api.table.TableGame}.
 *
 * @since 1.0
 */
@NullMarked
package dev.parlor.api.table;

import org.jspecify.annotations.NullMarked;
