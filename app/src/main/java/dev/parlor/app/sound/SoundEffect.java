package dev.parlor.app.sound;

/** Every sound that Parlor makes, with the recipe that synthesises it. */
enum SoundEffect {
  DEAL,
  FLIP,
  PLACE,
  REFUSE,
  CLICK,
  FLAG,
  EXPLOSION,
  GALLOP,
  STUMBLE,
  CHIPS,
  WIN,
  LOSE;

  float[] synthesise() {
    SoundSamples track = new SoundSamples();
    switch (this) {
      case DEAL -> {
        for (int card = 0; card < 9; card++) {
          track.noise(card * 0.052, 0.04, 0.2, 0.45 + card % 3 * 0.12);
        }
      }
      case FLIP -> track.noise(0, 0.05, 0.1, 0.8).noise(0.035, 0.03, 0.22, 0.5);
      case PLACE -> track.noise(0, 0.04, 0.2, 0.25).tone(0, 0.06, 0.25, 190, 110);
      case REFUSE -> track.note(0, 0.08, -13).note(0.09, 0.14, -17);
      case CLICK -> track.tone(0, 0.022, 0.22, 1500, 900).noise(0, 0.01, 0.1, 0.9);
      case FLAG -> track.tone(0, 0.08, 0.26, 500, 1100).noise(0, 0.02, 0.08, 0.6);
      case EXPLOSION ->
          track.noise(0, 0.9, 0.28, 0.04).noise(0, 0.15, 0.2, 0.5).tone(0, 0.5, 0.3, 90, 30);
      case GALLOP -> {
        hoof(track, 0, 620);
        hoof(track, 0.075, 520);
        hoof(track, 0.17, 720);
      }
      case STUMBLE -> {
        hoof(track, 0, 560);
        track.tone(0.05, 0.28, 0.24, 700, 170).noise(0.26, 0.16, 0.24, 0.08);
      }
      case CHIPS -> {
        for (int chip = 0; chip < 5; chip++) {
          double at = chip * 0.06 - chip * chip * 0.004;
          double pitch = 2500 + chip % 3 * 420;
          track.tone(at, 0.035, 0.16, pitch, pitch).noise(at, 0.012, 0.12, 1);
        }
      }
      case WIN -> {
        track.note(0, 0.16, 7).note(0.11, 0.16, 12).note(0.22, 0.16, 16).note(0.33, 0.24, 19);
        track.note(0.52, 0.14, 16).note(0.63, 0.6, 19).note(0.63, 0.6, 24).note(0.63, 0.6, 0);
      }
      case LOSE -> track.note(0, 0.25, 3).note(0.2, 0.25, 2).note(0.4, 0.25, 1).note(0.6, 0.55, 0);
    }
    return track.samples();
  }

  private static void hoof(SoundSamples track, double at, double pitch) {
    track.tone(at, 0.045, 0.3, pitch, pitch * 0.7).noise(at, 0.02, 0.12, 0.3);
  }
}
