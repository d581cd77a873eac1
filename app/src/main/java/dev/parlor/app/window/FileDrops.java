package dev.parlor.app.window;

import java.awt.EventQueue;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.TransferHandler;

/** Takes files that are dropped anywhere on the window. */
final class FileDrops extends TransferHandler {
  private final Consumer<List<File>> open;

  FileDrops(Consumer<List<File>> open) {
    this.open = open;
  }

  @Override
  public boolean canImport(TransferSupport drop) {
    if (drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0) {
      // After a move, the file manager would delete the player's file.
      drop.setDropAction(COPY);
    }
    return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
  }

  @Override
  public boolean importData(TransferSupport drop) {
    try {
      List<?> dropped =
          (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
      List<File> files = dropped.stream().map(File.class::cast).toList();
      // Later, so that the file manager is not kept waiting behind a prompt.
      EventQueue.invokeLater(() -> open.accept(files));
      return true;
    } catch (UnsupportedFlavorException | IOException withdrawn) {
      return false;
    }
  }
}
