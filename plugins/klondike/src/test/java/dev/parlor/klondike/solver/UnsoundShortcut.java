package dev.parlor.klondike.solver;

import dev.parlor.klondike.solver.PlainGame.Step;
import java.util.List;
import java.util.function.Predicate;

/** Plain searches that each take one tempting but unsound shortcut. */
enum UnsoundShortcut {
  FORCE_SAFE_WASTE_CARDS,
  NEVER_BRING_A_CARD_BACK,
  FORGET_THE_WASTE_SIZE,
  CALL_A_CARD_SAFE_WHATEVER_ITS_TWIN,
  NEVER_BRING_BACK_THE_CARD_JUST_PLAYED_UP,
  ALWAYS_PLAY_UP,
  FORGET_THE_SUITS,
  DRAW_UNTIL_A_SAFE_CARD_SHOWS;

  PlainSearch search() {
    return new PlainSearch() {
      @Override
      List<Step> steps(PlainGame game, int justPlayedUp) {
        return switch (UnsoundShortcut.this) {
          case FORCE_SAFE_WASTE_CARDS ->
              forcing(
                  game,
                  step ->
                      step.from() == PlainGame.WASTE && isSafe(game, game.top(step.from()), 1, 2));
          case CALL_A_CARD_SAFE_WHATEVER_ITS_TWIN ->
              forcing(
                  game,
                  step ->
                      step.from() != PlainGame.WASTE && isSafe(game, game.top(step.from()), 1, 13));
          case ALWAYS_PLAY_UP -> forcing(game, step -> step.from() != PlainGame.WASTE);
          case NEVER_BRING_A_CARD_BACK -> banning(game, Step::comesBack);
          case NEVER_BRING_BACK_THE_CARD_JUST_PLAYED_UP ->
              banning(game, step -> step.comesBack() && game.top(step.from()) == justPlayedUp);
          case DRAW_UNTIL_A_SAFE_CARD_SHOWS -> rushing(game);
          default -> game.steps();
        };
      }

      @Override
      String key(PlainGame game) {
        return switch (UnsoundShortcut.this) {
          case FORGET_THE_WASTE_SIZE -> keyWithoutWasteSize(game);
          case FORGET_THE_SUITS -> coloursOnly(tableKey(game) + talonKey(game));
          default -> super.key(game);
        };
      }

      /** Only the count of threes is kept, without which no draw would seem to change anything. */
      private String keyWithoutWasteSize(PlainGame game) {
        String waste = game.piles().get(PlainGame.WASTE);
        StringBuilder stock = new StringBuilder(game.piles().get(PlainGame.STOCK)).reverse();
        return tableKey(game) + waste + stock + "|" + (waste.length() + 2) / 3;
      }
    };
  }

  private static List<Step> forcing(PlainGame game, Predicate<Step> isForced) {
    List<Step> steps = game.steps();
    return steps.stream()
        .filter(step -> step.goesUp() && isForced.test(step))
        .findFirst()
        .map(List::of)
        .orElse(steps);
  }

  private static List<Step> rushing(PlainGame game) {
    for (int card : game.cards(PlainGame.STOCK)) {
      if (isSafe(game, card, 1, 1)) {
        return List.of(PlainGame.DRAW);
      }
    }
    return game.steps();
  }

  private static List<Step> banning(PlainGame game, Predicate<Step> isBanned) {
    return game.steps().stream().filter(isBanned.negate()).toList();
  }

  /** Whether the other colour's foundations, and the twin's, lag a card by no more than so much. */
  private static boolean isSafe(PlainGame game, int card, int otherColourLag, int twinLag) {
    int[] heights = new int[4];
    for (int pile = PlainGame.FIRST_FOUNDATION; pile < PlainGame.WASTE; pile++) {
      if (game.top(pile) >= 0) {
        heights[game.top(pile) / 13] = game.top(pile) % 13 + 1;
      }
    }
    for (int suit = 0; suit < 4; suit++) {
      int lag = PlainGame.isRed(suit * 13) == PlainGame.isRed(card) ? twinLag : otherColourLag;
      if (heights[suit] < card % 13 + 1 - lag) {
        return false;
      }
    }
    return true;
  }

  private static String coloursOnly(String key) {
    StringBuilder colours = new StringBuilder();
    for (char symbol : key.toCharArray()) {
      colours.append(
          symbol < 52 ? (char) (symbol % 13 + (PlainGame.isRed(symbol) ? 13 : 0)) : symbol);
    }
    return colours.toString();
  }
}
