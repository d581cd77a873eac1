package dev.parlor.racing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.CardGame;
import dev.parlor.api.Fact;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Tally;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is saved or printed for scripts must survive a translation of the game's texts. */
class RewordingTest {
  @Test
  void aSavedNightReplaysWhenEveryTextIsReworded() throws Exception {
    URL classes = CardRacing.class.getProtectionDomain().getCodeSource().getLocation();
    try (RewordingLoader loader = new RewordingLoader(classes)) {
      Object game = loader.loadClass(CardRacing.class.getName()).getConstructor().newInstance();
      assertThat(factsAfterBets((CardGame<?>) game))
          .containsExactly("races=1", "first place=Reworded Player", "chips=130");
    }
    assertThat(factsAfterBets(TestRaces.GAME))
        .containsExactly("races=1", "first place=Player", "chips=130");
  }

  private static <S> List<String> factsAfterBets(CardGame<S> game) {
    Options night = game.info().defaults().with("night", "on").with("rivals", "0");
    S state = game.dealt(game.start(night.with("races", "1")), TestRaces.WORKED);
    state = game.dealt(state, game.deal(state, Rng.of(1), Progress.NONE));
    assertThat(game.facts(state, Tally.NONE))
        .map(Fact::key)
        .containsExactly("race", "round", "cards left");
    assertThat(game.play(state, "bet reworded player hearts 10")).isEmpty();
    for (String move : List.of("bet player hearts 10", "cash player", "bet player clubs 10")) {
      state = game.play(state, move).orElseThrow();
    }
    while (!game.status(state).isEnded()) {
      state = game.play(state, "draw").orElseThrow();
    }
    return game.facts(state, Tally.NONE).stream().map(f -> f.key() + "=" + f.value()).toList();
  }

  /** Loads a second copy of the game, in which every text starts with "Reworded". */
  private static final class RewordingLoader extends URLClassLoader {
    RewordingLoader(URL classes) {
      super(new URL[] {classes}, CardGame.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith("dev.parlor.racing.")) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? findClass(name) : loaded;
    }

    @Override
    public InputStream getResourceAsStream(String name) {
      try (InputStream in = super.getResourceAsStream(name)) {
        String texts = new String(in.readAllBytes(), UTF_8).replace(" = ", " = Reworded ");
        return new ByteArrayInputStream(texts.getBytes(UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
