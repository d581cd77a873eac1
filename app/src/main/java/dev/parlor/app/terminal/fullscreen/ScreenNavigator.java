package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Texts;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.play.MatchStarter;
import dev.parlor.app.play.PlayServices;
import dev.parlor.app.play.StartOutcome;
import dev.parlor.app.play.StartRequest;
import dev.parlor.app.play.TableSwitches;
import dev.parlor.app.terminal.fullscreen.MenuDialog.MenuEntry;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** Goes between the lobby and the matches, and opens the dialogs that both of them offer. */
final class ScreenNavigator {
  private static final Texts TEXTS = FullScreen.TEXTS;

  private final PlayServices services;
  private final Function<GameInfo, Map<String, String>> changes;
  private final ScreenStack screens;
  private final EventLoop loop;
  private final MatchStarter starter;

  /** The games whose preferences were edited here, which ends the changes made for this run. */
  private final Set<String> edited = ConcurrentHashMap.newKeySet();

  ScreenNavigator(
      PlayServices services,
      Function<GameInfo, Map<String, String>> changes,
      ScreenStack screens,
      EventLoop loop) {
    this.services = services;
    this.changes = changes;
    this.screens = screens;
    this.loop = loop;
    starter = new MatchStarter(services, this::preferences);
  }

  PlayServices services() {
    return services;
  }

  TableSwitches switches() {
    return new TableSwitches(services);
  }

  ScreenStack screens() {
    return screens;
  }

  EventLoop loop() {
    return loop;
  }

  /** Returns one of the window's comfort settings, such as {@code left-handed}. */
  boolean appearance(String key) {
    return Boolean.parseBoolean(services.settings().get("appearance." + key, "").strip());
  }

  private Options preferences(GameInfo info) {
    Options kept = switches().appliedTo(info, services.preferences(info));
    return edited.contains(info.id()) ? kept : kept.with(changes.apply(info));
  }

  void setPreferences(GameInfo info, Map<String, String> values) {
    services.settings().putPreferences(info.id(), preferences(info).with(values));
    edited.add(info.id());
  }

  void showLobby() {
    // The match is closed first, so that the lobby finds it among the open ones.
    screens.closePage();
    screens.show(new LobbyScreen(this));
  }

  /** Returns the request for a new match with the game's last options. */
  StartRequest<?> shuffle(CardGame<?> game) {
    return StartRequest.shuffle(game, services.lastOptions(game.info()));
  }

  /** Starts a match with options that the player chose, and keeps them for the next. */
  void startWith(CardGame<?> game, Options options) {
    services.settings().putLastOptions(game.info().id(), options);
    start(StartRequest.shuffle(game, options), false);
  }

  /** Carries out a request, and asks the player whatever it needs asked. */
  <S> void start(StartRequest<S> request, boolean fromLobby) {
    BusyDialog.run(
        this, progress -> starter.start(request, progress), outcome -> follow(outcome, fromLobby));
  }

  <S> void follow(StartOutcome<S> outcome, boolean fromLobby) {
    if (outcome instanceof StartOutcome.Started<S> started) {
      services.keepLastGame(started.controller().game().info().id());
      screens.closePage();
      PlayScreen<S> page = new PlayScreen<>(this, started.controller(), fromLobby);
      screens.show(page);
      page.begin();
    } else if (outcome instanceof StartOutcome.NeedsConsent<S> consent) {
      String question = TEXTS.get("giveUp.question", consent.ifAgreed().game().info().name());
      ask(
          TEXTS.get("giveUp.title"),
          question,
          TEXTS.get("giveUp.yes"),
          () -> start(consent.ifAgreed(), false));
    } else if (outcome instanceof StartOutcome.OffersFallback<S> fallback) {
      String why = String.valueOf(fallback.cause().getMessage());
      ask(
          TEXTS.get("noDeal"),
          why,
          fallback.offer().label(),
          () -> start(fallback.ifAccepted(), false));
    } else {
      screens.tell(TEXTS.get("replay"));
    }
  }

  void ask(String title, String question, String yes, Runnable action) {
    List<MenuEntry> answers =
        List.of(new MenuEntry(yes, action), new MenuEntry(TEXTS.get("cancel"), () -> {}));
    screens.open(new MenuDialog(screens, title, question, answers));
  }

  /** Handles the commands that need a game but no match. */
  void command(TerminalCommand command, CardGame<?> game, Options options) {
    GameInfo info = game.info();
    String title = TEXTS.get("dialog.title", info.name(), command.label());
    switch (command) {
      case NEW -> start(StartRequest.shuffle(game, options), false);
      case DAILY ->
          start(
              StartRequest.of(MatchSetup.daily(game, LocalDate.now(ZoneId.systemDefault()))),
              false);
      case OPTIONS ->
          edit(
              title,
              info.options(),
              info.presets(),
              options,
              values -> startWith(game, MatchSetup.random(game, values).options()));
      case PREFERENCES ->
          edit(
              title,
              info.preferences(),
              List.of(),
              preferences(info),
              values -> setPreferences(info, values));
      case RULES ->
          screens.open(
              new TextDialog(screens, title, (info.summary() + "\n\n" + info.rules()).strip()));
      case STATISTICS ->
          BusyDialog.run(
              this,
              progress -> HelpPages.statistics(services, info.id()),
              page -> screens.open(new TextDialog(screens, title, page)));
      case TABLE -> editSwitches(command.label());
      case LOBBY -> showLobby();
      default -> {}
    }
  }

  private void editSwitches(String title) {
    List<Option> flags =
        TableSwitches.ALL.stream()
            .map(name -> Option.flag(name, TEXTS.get("switch." + name), switches().isOn(name)))
            .toList();
    edit(
        title,
        flags,
        List.of(),
        Options.of(flags),
        values ->
            values.forEach(
                (name, value) -> {
                  if (switches().isOn(name) != Boolean.parseBoolean(value)) {
                    switches().setOn(name, Boolean.parseBoolean(value));
                  }
                }));
  }

  private void edit(
      String title,
      List<Option> declared,
      List<Preset> presets,
      Options now,
      Consumer<Map<String, String>> accept) {
    screens.open(
        declared.isEmpty()
            ? new TextDialog(screens, title, TEXTS.get("options.none"))
            : new OptionsScreen(screens, title, declared, presets, now, accept));
  }
}
