package dev.parlor.minesweeper.tool;

import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.api.Texts;
import dev.parlor.api.Tool;

/** A tool whose usage is in the resource bundle, under its name. */
abstract class NamedTool implements Tool {
  static final Texts TEXTS = Texts.of(NamedTool.class);

  private final String name;

  NamedTool(String name) {
    this.name = name;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String usage() {
    return TEXTS.get(name);
  }

  /** Reads the file that is the only argument. */
  final Source file(Call call) {
    if (call.arguments().size() != 1) {
      throw misuse(TEXTS.get("oneFile", call.arguments().size()));
    }
    return Source.read(call.arguments().get(0));
  }

  final InputException misuse(String cause) {
    return new InputException(TEXTS.get("misuse", cause, name, usage()));
  }
}
