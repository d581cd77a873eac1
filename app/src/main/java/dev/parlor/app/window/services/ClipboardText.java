package dev.parlor.app.window.services;

import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;

/** The system's clipboard, as plain text. */
public final class ClipboardText {
  private ClipboardText() {}

  /** Copies a deal, and returns a sentence that says so. */
  public static String copy(String deal) {
    try {
      Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(deal), null);
      return AppServices.TEXTS.get("copied");
    } catch (IllegalStateException busy) {
      throw new InputException(AppServices.TEXTS.get("clipboard.busy"), busy);
    }
  }

  /** Returns the text on the clipboard. Its owner may be slow to hand it over. */
  public static Source paste() {
    try {
      Clipboard clipboard = Toolkit.getDefaultToolkit().getSystemClipboard();
      return Source.of((String) clipboard.getData(DataFlavor.stringFlavor));
    } catch (UnsupportedFlavorException | IOException none) {
      throw new InputException(AppServices.TEXTS.get("clipboard.empty"), none);
    } catch (IllegalStateException busy) {
      throw new InputException(AppServices.TEXTS.get("clipboard.busy"), busy);
    }
  }
}
