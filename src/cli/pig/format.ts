import { GOAL, type Move, type PigGame } from "../../core/pig/mod.ts";
import type { ConsoleEntrant } from "../bots/tasks.ts";
import type { Terminal } from "../command.ts";

/** A game, and the line-up that it was made from. */
export interface ConsoleMatch {
  readonly lineUp: readonly ConsoleEntrant[];
  readonly game: PigGame;
}

const STYLES = { bold: 1, red: 31, green: 32, yellow: 33, cyan: 36 } as const;
const BAR_CELLS = 20;

/** A text in a style, where the terminal takes colour. */
export function colourText({ colour }: Terminal, style: keyof typeof STYLES, text: string): string {
  return colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

/** A chance as a percentage with two decimals. */
export function percent(chance: number): string {
  return `${(100 * chance).toFixed(2)}%`;
}

/** A player's name, with a bot's kind after it. */
export function labelOf({ lineUp, game }: ConsoleMatch, seat: number): string {
  const entrant = lineUp[seat];
  const { name } = game.players[seat];
  if (entrant.kind === "human") return name;
  if (entrant.kind === "module") return `${name} (${entrant.name})`;
  return `${name} (${entrant.kind === "threshold" ? `threshold ${entrant.threshold}` : entrant.kind})`;
}

/** The race to 100. Names come last, so that the columns line up in any script. */
export function scoreboard(terminal: Terminal, match: ConsoleMatch): string {
  const { seat: mover, scores } = match.game.view;
  return scores.map((score, seat) => {
    const filled = Math.min(BAR_CELLS, Math.floor((BAR_CELLS * score) / GOAL));
    const bar = colourText(terminal, "cyan", "█".repeat(filled)) + "·".repeat(BAR_CELLS - filled);
    return `${seat === mover ? ">" : " "} ${`${score}`.padStart(3)} ${bar} ${labelOf(match, seat)}`;
  }).join("\n");
}

/** One move as a sentence. */
export function moveLine(terminal: Terminal, name: string, { type, face, before, after }: Move): string {
  if (type === "roll") {
    return `${name} rolls a ${colourText(terminal, "bold", `${face}`)}. Turn total: ${after.turnTotal}.`;
  }
  if (type === "hold") {
    const score = after.scores[before.seat];
    return colourText(terminal, "green", `${name} holds and banks ${before.turnTotal}. Score: ${score}.`);
  }
  const loss = before.turnTotal > 0 ? `, losing ${before.turnTotal}` : "";
  return colourText(terminal, "red", `${name} rolls a 1 and busts${loss}.`);
}
