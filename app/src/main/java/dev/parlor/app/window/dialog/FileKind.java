package dev.parlor.app.window.dialog;

import java.util.List;

/**
 * A kind of file that a file dialog offers.
 *
 * @param endings in lower case and with no dot; the first is given to a saved file
 */
public record FileKind(String name, List<String> endings) {}
