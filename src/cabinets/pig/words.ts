import type { Entrant, MatchRecord, Move } from "../../core/pig/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Binding } from "../../engine/scenes/mod.ts";

/** A player's name, as the screen shows it. */
export function nameOf({ game }: MatchRecord, seat: number): string {
  return game.players[seat].name.toUpperCase();
}

/** How a bot plays, in a word or two. A person has none. */
export function kindOf(entrant: Entrant): string {
  if (entrant.kind === "threshold") return `HOLDS ${entrant.threshold}`;
  return entrant.kind === "human" ? "" : entrant.kind.toUpperCase();
}

/** How to do something, such as `PRESS ENTER TO START`. With `aimed`, a tap must be on the words. */
export function promptTo(host: CabinetHost, binding: Binding, action: string, aimed = false): string {
  return `${host.prompt(binding, aimed ? "TAP HERE" : undefined)} TO ${action}`;
}

/** A move as a sentence for a screen reader. */
export function moveSpeech({ game }: MatchRecord, { type, face, before, after }: Move): string {
  const { name } = game.players[before.seat];
  if (type === "roll") return `${name} rolled ${face}: ${after.turnTotal} at risk.`;
  return `${name} ${type === "hold" ? "banked" : "rolled 1 and lost"} ${before.turnTotal}.`;
}

/** Everyone's score, for a screen reader. */
export function scoreSpeech({ game }: MatchRecord, scores: readonly number[]): string {
  return `${game.players.map(({ name }, seat) => `${name}: ${scores[seat]}`).join(", ")}.`;
}
