package dev.parlor.app.cli;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.app.play.StartRequest;
import dev.parlor.app.terminal.fullscreen.FullScreen;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor terminal}. */
@Command(name = "terminal")
final class FullScreenCommand implements Callable<Integer> {
  private final CommandContext context;

  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      completionCandidates = GameIdCompletions.Games.class)
  private @Nullable String game;

  @Mixin private final SetupOptions setup = new SetupOptions();

  @Option(names = "--ascii")
  private boolean ascii;

  FullScreenCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (game == null && !setup.isEmpty()) {
      throw new InputException(CommandContext.TEXTS.get("terminal.setup"));
    }
    if (!context.streams().isTerminal()) {
      throw FullScreen.noTerminal();
    }
    Optional<CardGame<?>> named =
        Optional.ofNullable(game).map(id -> context.catalog().require(id).game());
    Map<String, Map<String, String>> changes = new HashMap<>();
    named.map(CardGame::info).ifPresent(info -> changes.put(info.id(), preferences(info)));
    FullScreen.run(
        context.services(),
        named.map(this::request),
        info -> changes.getOrDefault(info.id(), Map.of()),
        ascii);
    return 0;
  }

  /** A bad value is refused here, before the screen is taken. */
  private Map<String, String> preferences(GameInfo info) {
    Map<String, String> changes = setup.rules.preferences(info);
    context.services().preferences(info).with(changes);
    return changes;
  }

  private <S> StartRequest<S> request(CardGame<S> rules) {
    return setup.describesMatch(rules.info())
        ? StartRequest.startOrWatch(setup.setup(rules))
        : StartRequest.shuffle(rules, context.services().lastOptions(rules.info()))
            .unlessOneIsOpen();
  }
}
