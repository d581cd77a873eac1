/** The dialogs: options, preferences, appearance, deals, files and help. */
@NullMarked
package dev.parlor.app.window.dialog;

import org.jspecify.annotations.NullMarked;
