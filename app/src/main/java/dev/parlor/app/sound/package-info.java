/** Sounds, synthesised when they are first needed. */
@NullMarked
package dev.parlor.app.sound;

import org.jspecify.annotations.NullMarked;
