package dev.parlor.klondike.format;

import dev.parlor.api.Format;
import dev.parlor.api.Texts;
import dev.parlor.api.table.Table;
import java.util.List;

/** The formats that Klondike reads and writes. */
public final class Formats {
  /** In the order to try them. */
  public static final List<Format<Table>> ALL =
      List.of(new PysolNumber(), new SolvitaireJson(), new PysolBoard());

  static final Texts TEXTS = Texts.of(Formats.class);

  private Formats() {}
}
