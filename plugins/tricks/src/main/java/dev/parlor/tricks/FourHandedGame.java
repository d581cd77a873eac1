package dev.parlor.tricks;

import dev.parlor.api.Coach;
import dev.parlor.api.ComputerPlayer;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.seats.Ranking;
import dev.parlor.api.seats.Seat;
import dev.parlor.api.seats.TrickGame;
import dev.parlor.api.seats.Tricks;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.ShowButton;
import dev.parlor.api.table.Table;
import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Level;
import dev.parlor.tricks.search.Plan;
import dev.parlor.tricks.search.SeatPlayer;
import dev.parlor.tricks.search.SeatView;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The course of a match of Hearts or Spades: passes, tricks, scores, and the computer's turns. */
public abstract class FourHandedGame extends TrickGame implements ComputerPlayer<Table> {
  static final Texts TEXTS = Texts.of(FourHandedGame.class);
  static final String DEAL = "deal";

  private static final String PLAY_OUT = "rest";

  /** Returns the rules that some options choose. */
  protected abstract Variant variant(Options options);

  /** Returns the seat that leads once the passed cards have been picked up. */
  protected Seat leader(Table table) {
    return MatchState.of(table).first();
  }

  @Override
  protected final Tricks tricks(Table table) {
    return MatchState.of(table).tricks();
  }

  @Override
  protected final Table withTricks(Table table, Tricks tricks) {
    return table.withValue(MatchState.of(table).withTricks(tricks));
  }

  @Override
  protected final Table layout(Table bare) {
    Tricks none = Tricks.of(seats(bare), Ranking.NO_TRUMPS);
    return refreshed(super.layout(bare.withValue(MatchState.before(none))));
  }

  @Override
  protected final int[] deck(Table table) {
    return variant(table.options()).order().ids();
  }

  /** Returns the table with its captions, signs and message brought up to date. */
  protected Table refreshed(Table table) {
    return ScoreSigns.refreshed(table, variant(table.options()));
  }

  /** Returns what the seat to move knows. Of the hidden piles, only its own hand is read. */
  private SeatView view(Table table) {
    MatchState state = MatchState.of(table);
    IntStream hand = table.pile(state.toMove().hand()).cards();
    return state.view(state.toMove(), hand, Integer.MAX_VALUE, variant(table.options()).order());
  }

  /** Returns the deal as the seat to move knows it, with the other hands empty. */
  protected final Deal known(Table table) {
    return view(table).replayedOn(variant(table.options()).fresh(MatchState.of(table)));
  }

  @Override
  protected final Optional<String> objection(Table table, int card) {
    if (MatchState.of(table).passing().isDue()) {
      return Optional.of(TEXTS.get("why.pass", MatchState.of(table).passing().size()));
    }
    Variant variant = variant(table.options());
    Deal deal = known(table);
    if (deal.isPlaying() && CardSets.has(deal.legal(), variant.order().card(card))) {
      return Optional.empty();
    }
    return super.objection(table, card).or(() -> Optional.of(variant.refusal(deal)));
  }

  @Override
  protected final Table afterStep(Table before) {
    boolean begun = before.pile(Seat.SOUTH.hand()).size() < Deal.TRICKS;
    Table table = begun ? before.with(Seat.SOUTH.hand(), Pile::withMarkedCards) : before;
    MatchState state = MatchState.of(table);
    return refreshed(
        isPlayedOut(table)
            ? table.withValue(state.withScores(variant(table.options()).score(state)))
            : table);
  }

  @Override
  public List<Button> buttons(Table table) {
    MatchState state = MatchState.of(table);
    if (state.isScored()) {
      return List.of(Button.of(DEAL, TEXTS.get("deal"), () -> table.withDealDue(true)));
    }
    if (state.passing().isDue()) {
      return List.of(passButton(table));
    }
    if (isComputersTurn(table) || table.pile(Seat.SOUTH.hand()).size() < 2) {
      return List.of();
    }
    Deal deal = known(table);
    Supplier<Table> playOut = () -> refreshed(table.withValue(state.withPlayingOut()));
    return deal.isPlaying() && deal.isDecided()
        ? List.of(Button.of(PLAY_OUT, TEXTS.get("rest"), playOut).withKey('r'))
        : List.of();
  }

  private Button passButton(Table table) {
    MatchState state = MatchState.of(table);
    Passing passing = state.passing();
    String label = TEXTS.get("pass." + passing.distance());
    return Button.forCards(
        "pass", label, state.toMove().hand(), passing.size(), cards -> passed(table, cards));
  }

  private Table passed(Table before, int[] cards) {
    MatchState state = MatchState.of(before);
    Passing passing = state.passing().with(cards);
    MatchState next = state.withPassing(passing);
    Table table =
        before
            .moveCards(state.toMove().hand(), cards, state.toMove().place(), false)
            .withValue(next);
    if (passing.isDue()) {
      return refreshed(table);
    }
    Table delivered = passing.delivered(table, state.tricks().ranking());
    return refreshed(delivered.withValue(next.withFirst(leader(delivered))));
  }

  @Override
  public final List<ShowButton> showButtons(Table table) {
    MatchState state = MatchState.of(table);
    Variant variant = variant(table.options());
    Table bare = Table.of(table.options());
    List<ShowButton> buttons = new ArrayList<>(super.showButtons(table));
    if (!state.sheet().isEmpty()) {
      buttons.add(
          ShowButton.of("scores", TEXTS.get("scores"), progress -> variant.sheet(state, bare))
              .withKey('c'));
    }
    if (state.isScored()) {
      DealReview review = new DealReview(state, variant);
      buttons.add(
          ShowButton.of("hands", TEXTS.get("review"), progress -> review.table(bare, progress))
              .withKey('v'));
    }
    return buttons;
  }

  /** Enter goes on to the next deal or plays out a decided one, and never bids. */
  @Override
  public final Optional<String> defaultMove(Table table) {
    return Stream.of(DEAL, PLAY_OUT).filter(move -> parse(table, move).isPresent()).findFirst();
  }

  @Override
  protected final boolean isComputersTurn(Table table) {
    return super.isComputersTurn(table) || MatchState.of(table).playingOut();
  }

  @Override
  public final Duration pause(Table table) {
    MatchState state = MatchState.of(table);
    return super.pause(table).dividedBy(state.playingOut() || state.passing().isDue() ? 4 : 1);
  }

  @Override
  public final Duration pause(Table table, Options preferences) {
    return SharedOptions.paced(pause(table), preferences);
  }

  @Override
  protected final String computerMove(Table table, Rng rng) {
    return automaticMove(History.of(table), rng, Progress.NONE);
  }

  /** The table's value holds all that the seats have seen, so the earlier states are not needed. */
  @Override
  public final String automaticMove(History<Table> history, Rng rng, Progress progress) {
    Table table = history.current();
    MatchState state = MatchState.of(table);
    if (state.tricks().isFull()) {
      return automaticMove(table, rng);
    }
    Level level = SharedOptions.levelOf(table.options());
    // An easy game has careless rivals, and not a careless partner.
    boolean partner = variant(table.options()).sides().of(state.toMove().number()) == 0;
    return decide(table, partner && level == Level.EASY ? Level.NORMAL : level, progress)
        .move()
        .orElseThrow();
  }

  /** Returns the move of the seat whose turn it is to pass or play, with the reason for it. */
  protected Hint decide(Table table, Level level, Progress progress) {
    Variant variant = variant(table.options());
    SeatPlayer player = player(table);
    Plan plan = player.choose(level, progress);
    Deal known = player.known();
    if (MatchState.of(table).passing().isDue()) {
      return Hint.of(passMove(table, plan.choices()), variant.reason(known, plan));
    }
    String move = moveFor(table, variant.order().id(plan.choice()));
    if (Long.bitCount(known.distinct()) == 1) {
      return Hint.of(
          move, TEXTS.get(Long.bitCount(known.legal()) == 1 ? "hint.only" : "hint.same"));
    }
    return Hint.of(
        move, known.isDecided() ? TEXTS.get("hint.decided") : variant.reason(known, plan));
  }

  /** Returns the computer player for the seat to move. */
  protected final SeatPlayer player(Table table) {
    return variant(table.options()).player(MatchState.of(table), view(table));
  }

  /** Returns the move that passes a set of cards. */
  protected final String passMove(Table table, long cards) {
    return passButton(table)
        .moveFor(CardSets.stream(cards).map(variant(table.options()).order()::id).toArray());
  }

  @Override
  public final Optional<Coach<Table>> coach() {
    return Optional.of(new TrickCoach(this));
  }

  @Override
  public String describe(Table before, String text) {
    MatchState state = MatchState.of(before);
    Optional<int[]> passed =
        parse(before, text).map(Move::chosenCards).filter(cards -> cards.length > 0);
    if (passed.isEmpty()) {
      return super.describe(before, text);
    }
    Seat seat = state.toMove();
    String cards =
        seat == Seat.SOUTH
            ? Arrays.stream(passed.get())
                .mapToObj(card -> TEXTS.get("card", Cards.name(card)))
                .collect(Collectors.joining(", "))
            : TEXTS.get("cards", passed.get().length);
    Seat to = state.passing().receiver(seat);
    return TEXTS.get(
        to == Seat.SOUTH ? "did.pass.you" : "did.pass", state.name(seat), cards, state.name(to));
  }

  private int winner(Table table) {
    Variant variant = variant(table.options());
    MatchState state = MatchState.of(table);
    return state.isScored() ? variant.winner(state.totals(variant.sides())) : -1;
  }

  @Override
  protected final boolean isWon(Table table) {
    return winner(table) == 0;
  }

  @Override
  protected final boolean isLost(Table table) {
    return winner(table) > 0;
  }
}
