package dev.parlor.api;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;

/**
 * A command of a game's own, run by {@code parlor tool GAME NAME ARGS}.
 *
 * @since 1.0
 */
public interface Tool {

  /** Returns the name on the command line. */
  String name();

  /** Returns one line: the arguments that it takes, and what it does. */
  String usage();

  /**
   * Runs the command.
   *
   * @throws InputException for bad arguments or input, which gives exit status 2
   */
  void run(Call call) throws IOException;

  /**
   * One run of a tool. The shell implements it.
   *
   * @since 1.0
   */
  interface Call {
    /** Returns the arguments after the tool's name. */
    List<String> arguments();

    /** Returns standard input, decoded and without a byte order mark. */
    BufferedReader in();

    /** Returns standard output. It is flushed when the tool returns, and by {@code flush}. */
    PrintWriter out();

    /** Returns the progress that a terminal shows. */
    Progress progress();
  }
}
