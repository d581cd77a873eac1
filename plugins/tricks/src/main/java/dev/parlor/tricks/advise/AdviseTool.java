package dev.parlor.tricks.advise;

import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.api.Tool;
import dev.parlor.spades.player.SpadesDeal;
import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Level;
import dev.parlor.tricks.search.Plan;
import dev.parlor.tricks.search.SeatPlayer;
import java.io.IOException;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads what one seat knows, a JSON object a line, and prints the strongest player's choice. */
public final class AdviseTool implements Tool {
  static final Texts TEXTS = Texts.of(AdviseTool.class);

  private final Function<String, SeatPlayer> reader;

  /** Makes the tool from one of the readers in {@link Requests}. */
  public AdviseTool(Function<String, SeatPlayer> reader) {
    this.reader = reader;
  }

  @Override
  public String name() {
    return "advise";
  }

  @Override
  public String usage() {
    return TEXTS.get("usage");
  }

  @Override
  public void run(Call call) throws IOException {
    if (!call.arguments().isEmpty()) {
      throw new InputException(TEXTS.get("arguments"));
    }
    int number = 0;
    for (String line = call.in().readLine(); line != null; line = call.in().readLine()) {
      number++;
      if (!line.isBlank()) {
        SeatPlayer player = read(line, number);
        call.out().println(answer(player, player.choose(Level.STRONG, call.progress())));
        call.out().flush();
      }
    }
  }

  private SeatPlayer read(String line, int number) {
    try {
      return reader.apply(line);
    } catch (InputException e) {
      throw new InputException(TEXTS.get("line", number, String.valueOf(e.getMessage())));
    }
  }

  /** Returns a plan as the tool prints it: a bid, or card ids between spaces. */
  public static String answer(SeatPlayer player, Plan plan) {
    boolean bid = player.known() instanceof SpadesDeal deal && !deal.isPlaying();
    return CardSets.stream(plan.choices())
        .mapToObj(choice -> String.valueOf(bid ? choice : CardOrder.ACES.id(choice)))
        .collect(Collectors.joining(" "));
  }
}
