package dev.parlor.racing;

import static dev.parlor.racing.RaceOptions.TEXTS;

import dev.parlor.api.CardGame;
import dev.parlor.api.CharGrid;
import dev.parlor.api.Coach;
import dev.parlor.api.Fact;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.api.Tool;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.grid.GridViewable;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Picture;
import dev.parlor.api.view.Viewable;
import dev.parlor.racing.grid.RaceGridView;
import dev.parlor.racing.match.Commentary;
import dev.parlor.racing.match.Moves;
import dev.parlor.racing.match.RaceCoach;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.match.RaceText;
import dev.parlor.racing.match.TextBoard;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.view.RacePicture;
import dev.parlor.racing.view.RaceView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Card Racing: the four aces run a track, moved by the cards that are drawn. */
public final class CardRacing
    implements CardGame<RaceMatch>, Viewable<RaceMatch>, GridViewable<RaceMatch> {

  @Override
  public GameInfo info() {
    return RaceOptions.INFO;
  }

  @Override
  public RaceMatch start(Options options) {
    return RaceOptions.match(options);
  }

  @Override
  public Status status(RaceMatch match) {
    return match.status();
  }

  @Override
  public String deal(RaceMatch match, Rng rng, Progress progress) {
    return match.deal(rng, progress);
  }

  @Override
  public RaceMatch dealt(RaceMatch match, String deal) {
    return match.dealt(deal);
  }

  @Override
  public String plainDeal(String typed) {
    return Decks.format(Race.findDeck(typed));
  }

  @Override
  public List<String> moves(RaceMatch match) {
    return Moves.legal(match);
  }

  @Override
  public Optional<RaceMatch> play(RaceMatch match, String move) {
    try {
      return Optional.of(Moves.play(match, move));
    } catch (InputException refused) {
      return Optional.empty();
    }
  }

  @Override
  public String whyNot(RaceMatch match, String move) {
    return Moves.refusal(match, move).orElseGet(() -> CardGame.super.whyNot(match, move));
  }

  @Override
  public String describe(RaceMatch before, String move) {
    return play(before, move).map(after -> RaceText.move(before, after)).orElse(move);
  }

  @Override
  public String text(RaceMatch match) {
    return TextBoard.of(match).toString();
  }

  @Override
  public CharGrid board(RaceMatch match, Options preferences) {
    return TextBoard.of(match);
  }

  @Override
  public Optional<String> message(RaceMatch match) {
    return Optional.of(Commentary.news(match));
  }

  @Override
  public Optional<String> defaultMove(RaceMatch match) {
    boolean due = match.status() == Status.PLAYING;
    return due ? Optional.of(Moves.defaultMove(match)) : Optional.empty();
  }

  @Override
  public String automaticMove(RaceMatch match, Rng rng) {
    return Moves.ofRival(match, rng);
  }

  @Override
  public List<Fact> facts(RaceMatch match, Tally tally) {
    if (match.status().isEnded() && match.takesBets()) {
      return result(match);
    }
    List<Fact> facts = new ArrayList<>();
    match
        .night()
        .map(night -> TEXTS.get("fact.race.value", night.race(), night.races()))
        .ifPresent(race -> facts.add(fact("race", race)));
    facts.add(fact("round", match.race().round()));
    facts.add(fact("cards left", match.race().cardsLeft()));
    if (match.backed() != Suit.NONE) {
      facts.add(fact("backed", match.backed().label()));
    }
    if (match.race().isOver()) {
      facts.add(fact("winner", match.race().winner().label()));
    }
    return facts;
  }

  /** A night is won by a player, and not by the last race's horse. */
  private static List<Fact> result(RaceMatch match) {
    Night night = match.night().orElseThrow();
    List<Player> first =
        night.players().stream()
            .filter(player -> night.place(player, match.chances()) == 1)
            .toList();
    String names = String.join(", ", first.stream().map(Player::name).toList());
    return List.of(
        fact("races", night.races()),
        fact("first place", names),
        fact("chips", first.get(0).worth(match.chances())));
  }

  /** The key is stored in results and printed for scripts, so it must never change. */
  private static Fact fact(String key, Object value) {
    return Fact.of(TEXTS.get("fact." + key.replace(' ', '.')), value.toString()).withKey(key);
  }

  /** Only someone who bets alone against the computer has a score: their chips. */
  @Override
  public OptionalLong score(RaceMatch match, Tally tally) {
    return match
        .night()
        .filter(night -> match.takesBets() && night.people().size() == 1)
        .map(night -> OptionalLong.of(night.player(1).worth(match.chances())))
        .orElse(OptionalLong.empty());
  }

  @Override
  public Optional<Coach<RaceMatch>> coach() {
    return Optional.of(new RaceCoach());
  }

  @Override
  public List<Tool> tools() {
    return List.of(new OddsTool());
  }

  @Override
  public GameView<RaceMatch> view(Host host) {
    return new RaceView(host);
  }

  @Override
  public GridView<RaceMatch> gridView(GridHost host) {
    return new RaceGridView(host);
  }

  @Override
  public Optional<Picture> picture() {
    return Optional.of(new RacePicture());
  }
}
