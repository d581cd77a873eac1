package dev.parlor.app.window.table;

import dev.parlor.api.view.Host;
import dev.parlor.api.view.Sound;
import dev.parlor.app.table.TableFrontEnd;

/** The part of a table's front end that the window's {@link Host} does. */
abstract class HostFrontEnd implements TableFrontEnd {
  private final Host host;

  HostFrontEnd(Host host) {
    this.host = host;
  }

  @Override
  public boolean isLive() {
    return host.isLive();
  }

  @Override
  public void submit(String move) {
    host.submit(move);
  }

  @Override
  public void say(String sentence) {
    host.say(sentence);
  }

  @Override
  public void announce(String sentence) {
    host.announce(sentence);
  }

  @Override
  public void play(Sound sound) {
    host.play(sound);
  }

  @Override
  public boolean alwaysShowsSelector() {
    return host.look().isTerminal();
  }
}
