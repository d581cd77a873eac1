package dev.parlor.klondike.solver;

import static dev.parlor.klondike.solver.Position.UNLIMITED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Progress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Winnable positions that a tempting shortcut calls lost. They are written as {@code columns /
 * foundations / waste / stock}, bottom card first, with face-down cards in lower case.
 */
class TrapsTest {
  @Test
  void aSafeWasteCardMayHaveToWaitInDrawThree() {
    assertWonDespite(
        UnsoundShortcut.FORCE_SAFE_WASTE_CARDS,
        "8h jd 7c jc QD JS | 8d ts kc 9S | ks kd 8c td 8S | kh 7h QS"
            + " / 6C 6S 6D 6H / 7S TH QC / JH 9C 9D QH 7D TC 9H",
        3,
        UNLIMITED);
  }

  @Test
  void aCardMayHaveToComeBackFromAFoundation() {
    assertWonDespite(
        UnsoundShortcut.NEVER_BRING_A_CARD_BACK,
        "kd js 9d ks TD | kh QC | kc qd jd QH / TS JC TH 8D / / JH QS",
        3,
        UNLIMITED);
    assertWonDespite(
        UnsoundShortcut.NEVER_BRING_A_CARD_BACK,
        "ks KH | qc jh 9h kc qh th QD | | | KD QS / 8H JS JC JD / /",
        1,
        UNLIMITED);
  }

  @Test
  void theSizeOfTheWasteIsPartOfThePosition() {
    assertWonDespite(
        UnsoundShortcut.FORGET_THE_WASTE_SIZE,
        "qh tc ks jc qc 9S | kd 9d QS / 8C 8D 8S JH / KH TS QD JS 9C JD / TD KC",
        3,
        UNLIMITED);
  }

  @Test
  void aCardIsNotSafeWhileItsTwinsFoundationLagsFarBehind() {
    assertWonDespite(
        UnsoundShortcut.CALL_A_CARD_SAFE_WHATEVER_ITS_TWIN,
        "JH | ks kh kd kc qs qh qd qc js jc jd td 8d 9D / TC TS TH 7D / /",
        3,
        UNLIMITED);
  }

  @Test
  void aCardThatWentUpToTurnAnotherOverMayComeStraightBack() {
    List<String> moves =
        assertWonDespite(
            UnsoundShortcut.NEVER_BRING_BACK_THE_CARD_JUST_PLAYED_UP,
            "ks kh kd kc qs qh qc jh jd jc ts td tc 8s js TH | qd 9S / 7S 9H 9D 9C / /",
            3,
            UNLIMITED);

    assertThat(moves).startsWith("t1>f2", "f2>t1");
  }

  @Test
  void aCardThatCanGoUpMayHaveToStay() {
    assertWonDespite(
        UnsoundShortcut.ALWAYS_PLAY_UP,
        "qh th 9h tc jc QD | ks kc qc JD | kd kh qs JH / 9C JS 8H TD / /",
        3,
        UNLIMITED);
  }

  @Test
  void itMattersWhichOfTwoTwinsIsBuilt() {
    assertWonDespite(
        UnsoundShortcut.FORGET_THE_SUITS,
        "JS | ks kh kd kc qs qh qd qc jd jc ts tc 8s 9d jh 9h 9S / 7S 8H 8D 9C / / TD TH",
        1,
        UNLIMITED);
  }

  @Test
  void aSafeStockCardIsNotFreeInTheLastPassOfDrawOne() {
    assertWonDespite(
        UnsoundShortcut.DRAW_UNTIL_A_SAFE_CARD_SHOWS,
        "kc ts 8s qd 9d qs TD | kh ks kd 9s TH | 9c JD | TC"
            + " / 6C 6H 7S 7D / JC JS QC 7H / 8D JH QH 9H 8C 7C 8H",
        1,
        0);
  }

  @Test
  void aCardThatWasPutOffCanTakeThePlaceOfItsLooseTwin() {
    assertWon(
        PlainGame.parse(
            "KD QC | 9H 8C 7D | jc 8d TC 9D | KS QH | qs 9s 6d 3h 7S 6H 5C | 5s 2s kh 7H"
                + " | 9c ah jh jd 7c 4C 3D 2C / AS AC 2D / 3S QD 5H"
                + " / 2H 4H 3C 6S 6C JS 4S TD KC TH 5D 8H 4D TS 8S",
            1,
            UNLIMITED));
  }

  @ParameterizedTest(name = "draw {1}, redeals {2}")
  @CsvSource({
    "kc qd jc qs ks 8H 7C | kh 8c jh jd 9c 9h TH / 6C TD 7H TS / KD QH JS TC QC /, 1, 0",
    "ks kh 8d qc 9c TD | 8s jh 9s qd TS / TH 7S 8C 7D / JC QS KC 9D TC KD JS JD QH /, 1, 1",
    "kc qs jc td JS | ks tc QC | KH / 8S 8C 9D 8H / 9H 9C JD KD 9S TS / QD QH TH JH, 3, 0",
    "9c kc jc 8c TH | 8s tc 7S | KS / 9D 7C 7H 6S / TS QH JD 9S QD JH JS KH KD 8H 9H QS TD QC /, 3, 1"
  })
  void oneMoreRedealCanTurnALossIntoAWin(String text, int draw, int redeals) {
    PlainGame lost = PlainGame.parse(text, draw, redeals);

    assertThat(new PlainSearch().verdict(lost, 10_000)).isEqualTo(Verdict.LOSS);
    assertThat(new Solver().verdict(lost.position(), 10_000)).isEqualTo(Verdict.LOSS);
    assertWon(PlainGame.parse(text, draw, redeals + 1));
  }

  private static List<String> assertWonDespite(
      UnsoundShortcut shortcut, String text, int draw, int redeals) {
    PlainGame game = PlainGame.parse(text, draw, redeals);
    assertThat(shortcut.search().verdict(game, 10_000)).as("the trap").isEqualTo(Verdict.LOSS);
    return assertWon(game);
  }

  private static List<String> assertWon(PlainGame game) {
    Solution solution = new Solver().solve(game.position(), 10_000, Progress.NONE);
    assertThat(solution.verdict()).isEqualTo(Verdict.WIN);
    LineChecker.checkWins(game, solution.moves());
    new PlainSearchComparison().checkNoRelaxationIsLost(game);
    return solution.moves();
  }
}
