package dev.parlor.api.check;

import java.util.Arrays;

/** Ends a random game at the first thing that is wrong with it. */
final class ContractViolation extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MOST_FRAMES = 3;

  private final String key;

  /** Makes a violation from the key of its text, which starts with its kind and a dot. */
  ContractViolation(String key, Object... details) {
    super(Report.TEXTS.get(key, details), null, false, false);
    this.key = key;
  }

  static ContractViolation of(Throwable failure) {
    return failure instanceof ContractViolation violation
        ? violation
        : new ContractViolation("crash.threw", failure, where(failure.getStackTrace()));
  }

  /** Names the innermost places in the game's own code, a line each. */
  static String where(StackTraceElement[] stack) {
    StringBuilder lines = new StringBuilder();
    Arrays.stream(stack)
        .takeWhile(frame -> !isIn(frame, CheckRun.class))
        .filter(frame -> !frame.getClassName().matches("(java|jdk|sun|dev\\.parlor\\.api)\\..*"))
        .limit(MOST_FRAMES)
        .map(
            frame ->
                Report.TEXTS.get(
                    "fault.frame",
                    frame.getClassName() + "." + frame.getMethodName(),
                    String.valueOf(frame.getFileName()),
                    frame.getLineNumber()))
        .forEach(line -> lines.append('\n').append(line));
    return lines.toString();
  }

  private static boolean isIn(StackTraceElement frame, Class<?> type) {
    return frame.getClassName().equals(type.getName());
  }

  String kind() {
    return key.substring(0, key.indexOf('.'));
  }

  boolean isAboutUnseenCards() {
    return key.equals("leak.computer") || key.equals("leak.hint");
  }
}
