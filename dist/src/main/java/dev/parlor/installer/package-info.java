/** The build step that makes a native installer. None of it ships. */
@NullMarked
package dev.parlor.installer;

import org.jspecify.annotations.NullMarked;
