package dev.parlor.tricks.advise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.tricks.search.Level;
import dev.parlor.tricks.search.SeatPlayer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestsTest {
  private static final String HAND = "\"hand\":[0,2,5,14,18,22,27,31,38,41,45,50,51]";
  private static final String HEARTS =
      "{\"seat\":1,"
          + HAND
          + ",\"pass\":\"hold\",\"passed\":[],\"played\":[[0,1]],\"scores\":[0,0,0,0]}";
  private static final String SPADES =
      "{\"seat\":1,"
          + HAND
          + ",\"first\":0,\"bids\":[3,null,null,null],\"played\":[],\"scores\":[0,0],\"bags\":[0,0]}";

  private static String answer(SeatPlayer player) {
    return AdviseTool.answer(player, player.choose(Level.NORMAL, Progress.NONE));
  }

  @Test
  void theAnswerIsACardAPassOrABid() {
    assertThat(answer(Requests.hearts(HEARTS))).isIn("0", "2", "5");
    assertThat(answer(Requests.hearts(HEARTS.replace("hold", "Left").replace("[0,1]", ""))))
        .matches("\\d+ \\d+ \\d+");
    assertThat(answer(Requests.spades(SPADES))).isIn("3", "4", "5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hearts | {         | [             | not a JSON object
          hearts | "seat":1  | "seat":2      | turn of seat 1, not of seat 2
          hearts | "seat":1, | ' '           | "seat" is missing
          hearts | [0,2,5    | [0,2,52       | from 0 to 51
          hearts | [0,2,5    | [0,2,1        | Card 1 appears twice
          hearts | [0,2,5    | [0,2          | must have 13 entries, but has 12
          hearts | hold      | up            | one of: hold, left, across, right
          hearts | [[0,1]]   | [[0,3]]       | two of clubs
          hearts | [[0,1]]   | [1]           | must be [seat, card]
          hearts | [[0,1]]   | [[3,1],[2,3]] | out of turn
          spades | [3,null,null | [3,null,2  | made in turn
          spades | [3,       | [14,          | from 0 to 13
          """)
  void aBadRequestIsRefusedWithItsCause(String game, String good, String bad, String cause) {
    Function<String, SeatPlayer> reader =
        game.equals("hearts") ? Requests::hearts : Requests::spades;
    String line = (game.equals("hearts") ? HEARTS : SPADES).replace(good, bad);
    assertThatThrownBy(() -> reader.apply(line))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }
}
