import { Bot, type Entrant, startMatch, Tournament, winInterval } from "../../core/pig/mod.ts";
import { type Terminal, UsageError } from "../command.ts";
import { ProgressBar } from "../progress.ts";
import type { Dialogue } from "./dialogue.ts";
import { colourText, labelOf, percent } from "./format.ts";

/** The result of a tournament, as `--json` prints it. Each list has one entry a player. */
export interface Standings {
  readonly games: number;
  readonly wins: readonly number[];
  readonly intervals: readonly (readonly [low: number, high: number])[];
  readonly players: readonly string[];
  readonly seed: number;
}

const BATCH_GAMES = 10_000;
const INTERRUPTED = 130;

/** Plays in batches behind a progress bar, so that Ctrl-C is heard between them. */
async function countWins(dialogue: Dialogue, tournament: Tournament, games: number): Promise<number[]> {
  const { terminal, keyboard } = dialogue;
  const bar = new ProgressBar(terminal, games);
  keyboard.onInterrupt(() => {
    bar.show(games);
    terminal.err("Tournament stopped.\n");
    return INTERRUPTED;
  });
  let played = 0;
  for (; games - played > BATCH_GAMES; played += BATCH_GAMES) {
    tournament.play(BATCH_GAMES);
    bar.show(played + BATCH_GAMES);
    await keyboard.pause(0);
  }
  const wins = tournament.play(games - played);
  bar.show(games);
  return wins;
}

/** Plays a tournament of bots. */
export async function standingsAfter(
  dialogue: Dialogue,
  lineUp: Entrant[],
  games: number,
  seed: number,
): Promise<Standings> {
  const match = startMatch(lineUp, seed);
  const bots = match.game.players.filter((player) => player instanceof Bot);
  if (bots.length < lineUp.length) {
    throw new UsageError(
      "A tournament is for bots only, since it never stops to ask. Remove the human, or --games.",
    );
  }
  const wins = await countWins(dialogue, new Tournament(bots, seed), games);
  const intervals = wins.map((count) => winInterval(count, games));
  return { games, wins, intervals, players: lineUp.map((_, seat) => labelOf(match, seat)), seed };
}

function row(wins: string, rate: string, interval: string, player: string): string {
  return `${wins.padStart(11)}  ${rate.padStart(8)}  ${interval.padStart(18)}  ${player}`;
}

/** The win rates as a table, with the most wins in colour. */
export function standingsTable(terminal: Terminal, standings: Standings): string {
  const { games, wins, intervals, players, seed } = standings;
  const rows = wins.map((count, seat) => {
    const interval = intervals[seat].map(percent).join(" to ");
    const line = row(count.toLocaleString("en"), percent(count / games), interval, players[seat]);
    return count === Math.max(...wins) ? colourText(terminal, "green", line) : line;
  });
  return [
    `${games.toLocaleString("en")} game${
      games === 1 ? "" : "s"
    }, each with a random starter. (Seed ${seed}.)`,
    colourText(terminal, "bold", row("wins", "win rate", "95% interval", "player")),
    ...rows,
  ].join("\n");
}
