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
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Picture;
import dev.parlor.api.view.Viewable;
import dev.parlor.racing.meeting.Commentary;
import dev.parlor.racing.meeting.Meeting;
import dev.parlor.racing.meeting.Moves;
import dev.parlor.racing.meeting.RaceCoach;
import dev.parlor.racing.meeting.TextBoard;
import dev.parlor.racing.meeting.Words;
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
public final class CardRacing implements CardGame<Meeting>, Viewable<Meeting> {

  @Override
  public GameInfo info() {
    return RaceOptions.INFO;
  }

  @Override
  public Meeting start(Options options) {
    return RaceOptions.meeting(options);
  }

  @Override
  public Status status(Meeting meeting) {
    return meeting.status();
  }

  @Override
  public String deal(Meeting meeting, Rng rng, Progress progress) {
    return meeting.deal(rng, progress);
  }

  @Override
  public Meeting dealt(Meeting meeting, String deal) {
    return meeting.dealt(deal);
  }

  @Override
  public String plainDeal(String typed) {
    return Decks.format(Decks.parse(typed, Race.deck()));
  }

  @Override
  public List<String> moves(Meeting meeting) {
    return Moves.legal(meeting);
  }

  @Override
  public Optional<Meeting> play(Meeting meeting, String move) {
    try {
      return Optional.of(Moves.play(meeting, move));
    } catch (InputException refused) {
      return Optional.empty();
    }
  }

  @Override
  public String whyNot(Meeting meeting, String move) {
    return Moves.refusal(meeting, move).orElseGet(() -> CardGame.super.whyNot(meeting, move));
  }

  @Override
  public String describe(Meeting before, String move) {
    return play(before, move).map(after -> Words.move(before, after)).orElse(move);
  }

  @Override
  public String text(Meeting meeting) {
    return TextBoard.of(meeting).toString();
  }

  @Override
  public CharGrid board(Meeting meeting, Options preferences) {
    return TextBoard.of(meeting);
  }

  @Override
  public Optional<String> message(Meeting meeting) {
    return Optional.of(Commentary.news(meeting));
  }

  @Override
  public Optional<String> defaultMove(Meeting meeting) {
    boolean due = meeting.status() == Status.PLAYING;
    return due ? Optional.of(Moves.onward(meeting)) : Optional.empty();
  }

  @Override
  public String automaticMove(Meeting meeting, Rng rng) {
    return Moves.ofRival(meeting, rng);
  }

  @Override
  public List<Fact> facts(Meeting meeting, Tally tally) {
    if (meeting.status().isEnded() && meeting.takesBets()) {
      return result(meeting);
    }
    List<Fact> facts = new ArrayList<>();
    meeting
        .night()
        .map(night -> TEXTS.get("fact.race.value", night.race(), night.races()))
        .ifPresent(race -> facts.add(Fact.of(TEXTS.get("fact.race"), race)));
    facts.add(Fact.of(TEXTS.get("fact.round"), meeting.race().round()));
    facts.add(Fact.of(TEXTS.get("fact.left"), meeting.race().cardsLeft()));
    if (meeting.backed() != Suit.NONE) {
      facts.add(Fact.of(TEXTS.get("fact.backed"), meeting.backed().label()));
    }
    if (meeting.race().isOver()) {
      facts.add(Fact.of(TEXTS.get("fact.winner"), meeting.race().winner().label()));
    }
    return facts;
  }

  /** A night is won by a player, and not by the last race's horse. */
  private static List<Fact> result(Meeting meeting) {
    Night night = meeting.night().orElseThrow();
    List<Player> first =
        night.players().stream()
            .filter(player -> night.place(player, meeting.chances()) == 1)
            .toList();
    String names = String.join(", ", first.stream().map(Player::name).toList());
    return List.of(
        Fact.of(TEXTS.get("fact.races"), night.races()),
        Fact.of(TEXTS.get("fact.first"), names),
        Fact.of(TEXTS.get("fact.chips"), first.get(0).worth(meeting.chances())));
  }

  /** Only someone who bets alone against the computer has a score: their chips. */
  @Override
  public OptionalLong score(Meeting meeting, Tally tally) {
    return meeting
        .night()
        .filter(night -> meeting.takesBets() && night.people().size() == 1)
        .map(night -> OptionalLong.of(night.player(1).worth(meeting.chances())))
        .orElse(OptionalLong.empty());
  }

  @Override
  public Optional<Coach<Meeting>> coach() {
    return Optional.of(new RaceCoach());
  }

  @Override
  public List<Tool> tools() {
    return List.of(new OddsTool());
  }

  @Override
  public GameView<Meeting> view(Host host) {
    return new RaceView(host);
  }

  @Override
  public Optional<Picture> picture() {
    return Optional.of(new RacePicture());
  }
}
