package dev.parlor.app.window.dialog;

import dev.parlor.api.Texts;
import dev.parlor.app.play.DailyResults;
import dev.parlor.app.play.DealSeries;
import dev.parlor.app.window.widgets.Prompt;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.WeekFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** A month at a time of a game's daily deals: the days won, and those that can still be played. */
public final class DailyCalendar {
  private static final Texts TEXTS = OptionsForm.TEXTS;
  private static final int WEEKS = 6;
  private static final int WEEK = 7;

  private final DailyResults results;
  private final LocalDate today;
  private final DayOfWeek firstDay = WeekFields.of(Locale.getDefault()).getFirstDayOfWeek();
  private final JLabel title = Widgets.heading("", 125);
  private final JLabel summary = Widgets.label("");
  private final JButton later = Widgets.button("calendar.later", ">", () -> turn(1));
  private final List<JButton> days = new ArrayList<>();
  private final JPanel page =
      new JPanel(new MigLayout("insets 0, wrap 7, gap 3", "[grow, fill, sg]"));
  private YearMonth month;
  private Optional<LocalDate> chosen = Optional.empty();

  public DailyCalendar(DailyResults results, LocalDate today) {
    this.results = results;
    this.today = today;
    month = YearMonth.from(today);
    JButton earlier = Widgets.button("calendar.earlier", "<", () -> turn(-1));
    page.add(small(earlier, TEXTS.get("calendar.earlier")));
    title.setName("calendar.month");
    title.setHorizontalAlignment(SwingConstants.CENTER);
    page.add(title, "span 5");
    page.add(small(later, TEXTS.get("calendar.later")));
    for (int i = 0; i < WEEK; i++) {
      JLabel name = Widgets.label(firstDay.plus(i).getDisplayName(TextStyle.SHORT, Locale.ENGLISH));
      name.setHorizontalAlignment(SwingConstants.CENTER);
      page.add(name, "gaptop 6");
    }
    for (int i = 0; i < WEEKS * WEEK; i++) {
      addDay(i);
    }
    summary.setName("calendar.summary");
    page.add(summary, "span, gaptop 8");
    page.add(Widgets.styled(Widgets.wrapped(TEXTS.get("calendar.help"), 44), "font: 88%"), "span");
    showMonth();
  }

  private static JButton small(JButton button, String spoken) {
    button.getAccessibleContext().setAccessibleName(spoken);
    return Widgets.styled(button, "margin: 2,2,2,2; minimumWidth: 0");
  }

  private void addDay(int place) {
    JButton day = Widgets.button("", "", () -> choose(dateAt(place)));
    Map.of(
            KeyEvent.VK_LEFT,
            -1,
            KeyEvent.VK_RIGHT,
            1,
            KeyEvent.VK_UP,
            -WEEK,
            KeyEvent.VK_DOWN,
            WEEK)
        .forEach((key, by) -> Widgets.onOwnKey(day, key, () -> focus(dateAt(place).plusDays(by))));
    days.add(day);
    page.add(day, "w 54::, h 38::");
  }

  private LocalDate dateAt(int place) {
    return month.atDay(1).with(TemporalAdjusters.previousOrSame(firstDay)).plusDays(place);
  }

  private void turn(int months) {
    month = month.plusMonths(months);
    showMonth();
  }

  private void focus(LocalDate date) {
    if (!date.isAfter(today)) {
      month = YearMonth.from(date);
      showMonth();
      days.get((int) ChronoUnit.DAYS.between(dateAt(0), date)).requestFocusInWindow();
    }
  }

  private void showMonth() {
    String name = month.getMonth().getDisplayName(TextStyle.FULL, Locale.ENGLISH);
    title.setText(name + " " + month.getYear());
    later.setEnabled(month.isBefore(YearMonth.from(today)));
    for (int place = 0; place < days.size(); place++) {
      showDay(days.get(place), dateAt(place));
    }
    long won = results.won().stream().filter(date -> YearMonth.from(date).equals(month)).count();
    int soFar = later.isEnabled() ? month.lengthOfMonth() : today.getDayOfMonth();
    summary.setText(TEXTS.get("calendar.summary", won, soFar, name));
  }

  private void showDay(JButton day, LocalDate date) {
    boolean won = results.won().contains(date);
    String state = won ? "won" : results.tried().contains(date) ? "tried" : "open";
    day.setVisible(YearMonth.from(date).equals(month));
    day.setEnabled(!date.isAfter(today));
    day.setText(TEXTS.get("calendar.mark." + state, date.getDayOfMonth()));
    String spoken = TEXTS.get("calendar." + state, DealSeries.inWords(date));
    Widgets.named(day, "day." + date, spoken).setToolTipText(day.isEnabled() ? spoken : null);
    Widgets.styled(
        day,
        "margin: 2,0,2,0; minimumWidth: 0"
            + (won || date.equals(today) ? "; font: bold" : "")
            + (won
                ? "; background: $Table.selectionBackground; foreground: $Table.selectionForeground"
                : ""));
  }

  private void choose(LocalDate date) {
    chosen = Optional.of(date);
    SwingUtilities.getWindowAncestor(page).dispose();
  }

  /** Shows the calendar, and returns the day that the player wants to play. */
  public Optional<LocalDate> ask(Window owner, String gameName) {
    new Prompt(owner, TEXTS.get("calendar.title", gameName), page)
        .withClose()
        .whenShown(() -> focus(today))
        .show();
    return chosen;
  }
}
