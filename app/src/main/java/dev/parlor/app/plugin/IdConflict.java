package dev.parlor.app.plugin;

/**
 * Two different games with the same id. Each keeps its own matches and statistics.
 *
 * @param holder the game that the id stands for
 * @param waiting the game that is not on offer until the player chooses it
 */
public record IdConflict(InstalledGame holder, InstalledGame waiting) {}
