import { Bot, Tournament, winInterval } from "../../core/pig/mod.ts";
import { FaultLog } from "../bots/fault_log.ts";
import type { ConsoleEntrant } from "../bots/tasks.ts";
import { BotProcess } from "../bots/bot_process.ts";
import { type Terminal, UsageError } from "../command.ts";
import { ProgressBar } from "../progress.ts";
import type { Dialogue } from "./dialogue.ts";
import { colourText, labelOf, percent } from "./format.ts";
import { ModuleTournament } from "./module_tournament.ts";
import { consoleMatch } from "./play.ts";

/** The result of a tournament, as `--json` prints it. Each list has one entry a player. */
export interface Standings {
  readonly games: number;
  readonly wins: readonly number[];
  readonly intervals: readonly (readonly [low: number, high: number])[];
  readonly players: readonly string[];
  readonly seed: number;
  /** Only with a module among the players. */
  readonly forfeits?: readonly number[];
}

const BATCH_GAMES = 10_000;
// A module may be slow, and the bar must still move.
const MODULE_BATCH_GAMES = 200;
const INTERRUPTED = 130;

/** Plays in batches behind a progress bar, so that Ctrl-C is heard between them. */
async function countWins(
  dialogue: Dialogue,
  tournament: Tournament | ModuleTournament,
  games: number,
): Promise<number[]> {
  const { terminal, keyboard } = dialogue;
  const bar = new ProgressBar(terminal, games);
  keyboard.onInterrupt(() => {
    bar.show(games);
    terminal.err("Tournament stopped.\n");
    return INTERRUPTED;
  });
  const batch = tournament instanceof Tournament ? BATCH_GAMES : MODULE_BATCH_GAMES;
  let played = 0;
  for (; games - played > batch; played += batch) {
    await tournament.play(batch);
    bar.show(played + batch);
    await keyboard.pause(0);
  }
  const wins = await tournament.play(games - played);
  bar.show(games);
  return wins;
}

/** Plays a tournament of bots. */
export async function standingsAfter(
  dialogue: Dialogue,
  lineUp: ConsoleEntrant[],
  games: number,
  seed: number,
  moveMs: number,
): Promise<Standings> {
  const match = consoleMatch(lineUp, seed, moveMs);
  const bots = match.game.players.filter((player) => player instanceof Bot);
  if (bots.length < lineUp.length) {
    throw new UsageError(
      "A tournament is for bots only, since it never stops to ask. Remove the human, or --games.",
    );
  }
  const players = lineUp.map((_, seat) => labelOf(match, seat));
  const standingsOf = (wins: number[]): Standings => (
    { games, wins, intervals: wins.map((count) => winInterval(count, games)), players, seed }
  );
  const modules = lineUp.filter((entrant) => entrant.kind === "module");
  if (modules.length === 0) return standingsOf(await countWins(dialogue, new Tournament(bots, seed), games));
  const botProcess = new BotProcess(moveMs);
  try {
    for (const { name } of modules) await botProcess.load(name);
    const faults = new FaultLog(dialogue.terminal);
    const tournament = new ModuleTournament(
      botProcess,
      lineUp,
      seed,
      (seat, fault) => faults.report(players[seat], fault),
    );
    return { ...standingsOf(await countWins(dialogue, tournament, games)), forfeits: tournament.forfeits };
  } finally {
    botProcess.close();
  }
}

function row(wins: string, rate: string, interval: string, player: string): string {
  return `${wins.padStart(11)}  ${rate.padStart(8)}  ${interval.padStart(18)}  ${player}`;
}

/** The win rates as a table, with the most wins in colour. */
export function standingsTable(terminal: Terminal, standings: Standings): string {
  const { games, wins, intervals, players, seed, forfeits } = standings;
  const rows = wins.map((count, seat) => {
    const interval = intervals[seat].map(percent).join(" to ");
    const forfeited = forfeits?.[seat] ? `, forfeited ${forfeits[seat].toLocaleString("en")}` : "";
    const line = row(count.toLocaleString("en"), percent(count / games), interval, players[seat] + forfeited);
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
