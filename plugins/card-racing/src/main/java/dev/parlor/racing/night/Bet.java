package dev.parlor.racing.night;

import dev.parlor.api.cards.Suit;

/** Chips on a horse, and what they pay if it wins. */
public record Bet(Suit horse, long stake, long payout) {}
