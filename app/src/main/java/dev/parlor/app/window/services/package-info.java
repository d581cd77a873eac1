/**
 * What all pages share, and the ways in which a match reaches the window or leaves it as a file.
 */
@NullMarked
package dev.parlor.app.window.services;

import org.jspecify.annotations.NullMarked;
