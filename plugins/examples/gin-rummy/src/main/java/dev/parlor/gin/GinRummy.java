package dev.parlor.gin;

import dev.parlor.api.Coach;
import dev.parlor.api.ComputerPlayer;
import dev.parlor.api.GameInfo;
import dev.parlor.api.History;
import dev.parlor.api.Option;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.seats.Seat;
import dev.parlor.api.seats.Seats;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.gin.Turn.Stage;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Gin Rummy against one computer player. The stock is {@code s}, and the discards are {@code d}.
 */
public final class GinRummy extends TableGame implements ComputerPlayer<Table> {
  static final Texts TEXTS = Texts.of(GinRummy.class);
  static final int KNOCK_LIMIT = 10;
  private static final int BONUS = 25;

  @Override
  public GameInfo info() {
    return GameInfo.of("gin-rummy", "Gin Rummy")
        .withSummary(TEXTS.get("summary"))
        .withFamily(TEXTS.get("family"))
        .withRules(TEXTS.get("rules"))
        .withNotation(TEXTS.get("notation"))
        .withOptions(Option.number("target", TEXTS.get("option.target"), 100, 1, 500))
        .withSecretDeal();
  }

  @Override
  protected Table layout(Table table) {
    Seats seats = Seats.against(TEXTS.get("rival"));
    return table
        .with(Pile.of("s", Role.STOCK, 1.2, 1.3).withCount())
        .with(Pile.of("d", Role.WASTE, 2.4, 1.3).withLabel(TEXTS.get("discards")))
        .with(seats.hand(Seat.SOUTH, 0, 2.6))
        .with(seats.hand(Seat.NORTH, 0, 0))
        .withValue(new Turn(seats, Stage.SCORED, Cards.HIDDEN, 0, List.of(0, 0)));
  }

  @Override
  protected Table dealOut(Table table) {
    Turn turn = Turn.of(table).newDeal();
    return shown(turn.seats().deal(table, "s", 10).deal("s", 1, "d"), turn);
  }

  /** Draws a card. */
  @Override
  protected Optional<Table> tap(Table table, Pile pile) {
    Turn turn = Turn.of(table);
    boolean upcard = pile.name().equals("d") && turn.isOffer();
    boolean stock = pile.name().equals("s") && turn.stage() == Stage.STOCK_ONLY;
    if (!upcard && !stock && (turn.stage() != Stage.DRAW || pile.role() == Role.HAND)) {
      return Optional.empty();
    }
    boolean own = !turn.seats().isComputersTurn();
    Turn next = turn.afterDrawing(pile.role() == Role.WASTE ? pile.top() : Cards.HIDDEN);
    Table drawn =
        shown(table.moveCards(pile.name(), new int[] {pile.top()}, turn.hand(), own), next);
    return Optional.of(
        own ? drawn.withMessage(TEXTS.get("say.drew", Cards.name(pile.top()))) : drawn);
  }

  @Override
  protected String whyNotTap(Table table, Pile pile) {
    return TEXTS.get("say." + Turn.of(table).stage());
  }

  /** Allows a discard. */
  @Override
  protected boolean canMove(Table table, Run run, Pile target) {
    Turn turn = Turn.of(table);
    return turn.stage() == Stage.DISCARD
        && run.source().name().equals(turn.hand())
        && target.name().equals("d")
        && run.bottom() != turn.drawn();
  }

  @Override
  protected String whyNotOnto(Table table, Run run, Pile target) {
    return run.bottom() == Turn.of(table).drawn()
        ? TEXTS.get("why.back")
        : whyNotTap(table, target);
  }

  @Override
  protected Table afterMove(Table table, Run run, Pile target) {
    Turn turn = Turn.of(table);
    return table.pile("s").size() > 2
        ? shown(table, turn.next(Stage.DRAW))
        : shown(table, turn.scored(turn.seats().toMove(), 0)).withMessage(TEXTS.get("say.void"));
  }

  @Override
  public List<Button> buttons(Table table) {
    Turn turn = Turn.of(table);
    if (turn.stage() == Stage.SCORED) {
      return List.of(Button.of("deal", TEXTS.get("deal"), () -> table.withDealDue(true)));
    }
    if (turn.isOffer()) {
      Stage next = turn.stage() == Stage.FIRST_OFFER ? Stage.SECOND_OFFER : Stage.STOCK_ONLY;
      return List.of(Button.of("pass", TEXTS.get("pass"), () -> shown(table, turn.next(next))));
    }
    long hand = hand(table, turn.seats().toMove());
    IntPredicate knocks =
        card -> card != turn.drawn() && Melds.of(hand & ~(1L << card)).points() <= KNOCK_LIMIT;
    if (turn.stage() != Stage.DISCARD || Melds.cards(hand).noneMatch(knocks)) {
      return List.of();
    }
    return List.of(
        Button.forCards("knock", TEXTS.get("knock"), turn.hand(), 1, card -> knocked(table, card))
            .onlyIf(card -> knocks.test(card[0]), TEXTS.get("why.knock"))
            .withKey('k'));
  }

  static long hand(Table table, Seat seat) {
    return Melds.set(table.pile(seat.hand()).cards());
  }

  private static Table knocked(Table before, int[] discard) {
    Turn turn = Turn.of(before);
    Table table = before.moveCards(turn.hand(), discard, "d", true);
    Seat knocker = turn.seats().toMove();
    Seat rival = turn.seats().after(knocker, 1);
    Melds own = Melds.of(hand(table, knocker));
    Melds theirs = Melds.of(hand(table, rival), own.points() == 0 ? List.of() : own.groups());
    int lead = theirs.points() - own.points();
    String result = own.points() == 0 ? "gin" : lead > 0 ? "knock" : "undercut";
    int points = Math.abs(lead) + (result.equals("knock") ? 0 : BONUS);
    Seat winner = result.equals("undercut") ? rival : knocker;
    Table scored = shown(table, turn.scored(winner, points));
    return arranged(scored, rival, theirs)
        .withMessage(
            TEXTS.get(
                "say." + result,
                turn.name(),
                own.points(),
                theirs.points(),
                turn.seats().name(winner),
                points));
  }

  /** Stores the turn, groups the melds of each hand that is face up, and writes the score. */
  private static Table shown(Table before, Turn turn) {
    Table table = before.withValue(turn).withScore(turn.scores().get(0));
    Sign sign = Sign.of(TEXTS.get("target", table.options().number("target")), 4, 1.3, 1.8);
    for (Seat seat : turn.seats().all()) {
      sign = sign.withLine(turn.seats().name(seat), turn.scores().get(seat == Seat.SOUTH ? 0 : 1));
      table =
          seat == Seat.SOUTH || turn.stage() == Stage.SCORED
              ? arranged(table, seat, Melds.of(hand(table, seat)))
              : table.with(seat.hand(), hand -> hand.withCaption(TEXTS.get("rival")));
    }
    return table
        .with(sign)
        .withMessage(turn.seats().isComputersTurn() ? "" : TEXTS.get("say." + turn.stage()));
  }

  private static Table arranged(Table table, Seat seat, Melds melds) {
    String caption = TEXTS.get("deadwood", Turn.of(table).seats().name(seat), melds.points());
    return table.with(seat.hand(), hand -> melds.arrange(hand).withCaption(caption));
  }

  @Override
  protected boolean isComputersTurn(Table table) {
    return Turn.of(table).seats().isComputersTurn() && Turn.of(table).stage() != Stage.SCORED;
  }

  @Override
  public String automaticMove(History<Table> history, Rng rng, Progress progress) {
    return GinPlayer.of(history.current()).choose(progress).move().orElseThrow();
  }

  @Override
  public Optional<Coach<Table>> coach() {
    return Optional.of((history, progress) -> GinPlayer.of(history.current()).choose(progress));
  }

  @Override
  protected boolean isWon(Table table) {
    return Turn.of(table).scores().get(0) >= table.options().number("target");
  }

  @Override
  protected boolean isLost(Table table) {
    return Turn.of(table).scores().get(1) >= table.options().number("target");
  }

  @Override
  public String describe(Table before, String text) {
    Turn turn = Turn.of(before);
    Optional<Move> move = parse(before, text);
    if (move.isEmpty() || turn.stage() == Stage.SCORED) {
      return super.describe(before, text);
    }
    // A card from the stock stays secret. Any other lies on top of the discards before or after.
    Table faceUp = turn.stage() == Stage.DISCARD ? after(before, move.get()) : before;
    String kind = move.get().run().isPresent() ? "discard" : move.get().text().split(" ", -1)[0];
    return TEXTS.get("did." + kind, turn.name(), Cards.name(faceUp.pile("d").top()));
  }
}
