/** The racecourse in the window, and the controls around it. */
@NullMarked
package dev.parlor.racing.view;

import org.jspecify.annotations.NullMarked;
