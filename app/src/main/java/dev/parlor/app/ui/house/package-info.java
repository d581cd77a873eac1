/**
 * What all pages share, and the ways in which a match reaches the window or leaves it as a file.
 */
@NullMarked
package dev.parlor.app.ui.house;

import org.jspecify.annotations.NullMarked;
