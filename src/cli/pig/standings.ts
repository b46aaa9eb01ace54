import { Bot } from "../../pig/bots.ts";
import { type Entrant, startMatch } from "../../pig/line_up.ts";
import { playTournament, winInterval } from "../../pig/tournament.ts";
import { type Terminal, UsageError } from "../command.ts";
import { ProgressBar } from "../progress.ts";
import { labelOf, paint, percent } from "./words.ts";

/** The result of a tournament, as `--json` prints it. Each list has one entry a player. */
export interface Standings {
  readonly games: number;
  readonly wins: readonly number[];
  readonly intervals: readonly (readonly [low: number, high: number])[];
  readonly players: readonly string[];
  readonly seed: number;
}

/** Plays a tournament of bots behind a progress bar. */
export function standingsAfter(
  terminal: Terminal,
  lineUp: Entrant[],
  games: number,
  seed: number,
): Standings {
  const match = startMatch(lineUp, seed);
  const bots = match.game.players.filter((player) => player instanceof Bot);
  if (bots.length < lineUp.length) {
    throw new UsageError(
      "A tournament is for bots only, since it never stops to ask. Remove the human, or --games.",
    );
  }
  const bar = new ProgressBar(terminal, games);
  const wins = playTournament(bots, games, seed, (played) => bar.show(played));
  const intervals = wins.map((count) => winInterval(count, games));
  return { games, wins, intervals, players: lineUp.map((_, seat) => labelOf(match, seat)), seed };
}

function row(wins: string, rate: string, interval: string, player: string): string {
  return `${wins.padStart(11)}  ${rate.padStart(8)}  ${interval.padStart(18)}  ${player}`;
}

/** The win rates as a table, with the most wins in colour. */
export function standingsTable(
  terminal: Terminal,
  { games, wins, intervals, players, seed }: Standings,
): string {
  const rows = wins.map((count, seat) => {
    const interval = intervals[seat].map(percent).join(" to ");
    const line = row(count.toLocaleString("en"), percent(count / games), interval, players[seat]);
    return count === Math.max(...wins) ? paint(terminal, "green", line) : line;
  });
  return [
    `${games.toLocaleString("en")} ${
      games === 1 ? "game" : "games"
    }, each with a random starter. (Seed ${seed}.)`,
    paint(terminal, "bold", row("wins", "win rate", "95% interval", "player")),
    ...rows,
  ].join("\n");
}
