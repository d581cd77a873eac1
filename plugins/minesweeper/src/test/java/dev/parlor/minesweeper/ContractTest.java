package dev.parlor.minesweeper;

import dev.parlor.api.check.GameCheck;
import org.junit.jupiter.api.Test;

class ContractTest {
  @Test
  void theGameKeepsTheContractOfTheApi() {
    GameCheck.of(TestFields.GAME).withGames(20).run().assertPassed();
  }
}
