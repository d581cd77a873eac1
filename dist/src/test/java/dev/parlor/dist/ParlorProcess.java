package dev.parlor.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The built shell jar as a process of its own, on a data folder. */
record ParlorProcess(Path home) {
  static final Path BUILT = Path.of(System.getProperty("parlor.built"));

  record Result(int status, String out, String err) {}

  ProcessBuilder command(String... arguments) {
    List<String> line = new ArrayList<>();
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    line.addAll(List.of("-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    line.addAll(List.of("-jar", BUILT.resolve("parlor.jar").toString()));
    line.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(line);
    builder.environment().put("PARLOR_HOME", home.toString());
    return builder;
  }

  Result run(String input, String... arguments) throws IOException, InterruptedException {
    Path out = Files.createTempFile("parlor", ".out");
    Path err = Files.createTempFile("parlor", ".err");
    Process process =
        command(arguments).redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      try (OutputStream in = process.getOutputStream()) {
        in.write(input.getBytes(UTF_8));
      }
      if (!process.waitFor(5, TimeUnit.MINUTES)) {
        throw new IOException("Parlor did not end: " + List.of(arguments));
      }
      return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly().waitFor();
      Files.delete(out);
      Files.delete(err);
    }
  }
}
