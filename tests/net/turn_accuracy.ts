import { type Direction, DIRECTIONS, opposite } from "../../src/core/shared/directions.ts";
import { inputsAt, type Press } from "../../src/core/shared/online_rules.ts";
import type { Random } from "../../src/core/shared/random.ts";
import type { Game } from "../../src/core/waka/game.ts";
import { exitBit, isCentred } from "../../src/core/waka/grid.ts";
import { indexAt, type Level } from "../../src/core/waka/level.ts";
import { BUILT_IN_MAZES } from "../../src/core/waka/mazes/built_in.ts";
import { movePlayer } from "../../src/core/waka/movement.ts";
import { newGame } from "../../src/core/waka/start.ts";
import { step } from "../../src/core/waka/step.ts";
import { type Link, type SimulatedClient, World } from "./world.ts";

/** The sideways turns that are open at the centre that a player reaches in exactly `ticks`. */
function turnsAhead(level: Level, game: Game, seat: number, ticks: number): Direction[] {
  const player = { ...game.players[seat], wanted: null };
  for (let i = 0; i < ticks; i++) {
    if (isCentred(player)) return [];
    movePlayer(level, player, level.settings.speed);
  }
  const exits = isCentred(player) ? level.exits[indexAt(level, player)] : 0;
  return DIRECTIONS.filter((dir) =>
    exits & exitBit(dir) && dir !== player.dir && dir !== opposite(player.dir)
  );
}

/** Names the turn, if any, that a player made between two states: when, where and which way. */
function turnBetween(before: Game, after: Game, seat: number): string[] {
  const was = before.players[seat];
  const is = after.players[seat];
  const turned = before.phase === "playing" && after.tick === before.tick + 1 && isCentred(was) &&
    is.dir !== was.dir && is.dir !== opposite(was.dir);
  return turned ? [`${seat} ${after.tick} ${was.x},${was.y} ${is.dir}`] : [];
}

/** Has a player press keys one to three ticks before junctions. Returns the turns that they see. */
function playTightly(player: SimulatedClient, seat: number, random: Random): string[] {
  const seen: string[] = [];
  let before = player.view.game;
  let lead = 1;
  let last = { x: 0, y: 0 };
  player.steer = ({ level, game }) => {
    const { x, y } = game.players[seat];
    const isStuck = game.phase === "playing" && x === last.x && y === last.y && isCentred(last);
    last = { x, y };
    if (isStuck) return random.pick(DIRECTIONS);
    // A lead of 1 is the last chance: the key goes into the very tick that leaves the junction.
    const turns = turnsAhead(level, game, seat, lead - 1);
    if (turns.length === 0) return null;
    lead = 1 + random.below(3);
    return random.pick(turns);
  };
  player.watch = ({ game }) => {
    seen.push(...turnBetween(before, game, seat));
    before = game;
  };
  return seen;
}

/** The turns of the true game, played again from the server's keys. */
function trueTurns({ view, heard }: SimulatedClient, seed: number): Set<string> {
  const presses = heard.flatMap((message) =>
    message.type === "key" ? [message.press as Press<Direction>] : []
  );
  const turns = new Set<string>();
  for (let game = newGame(view.level, { seed, players: 2 }); game.tick < view.confirmed.tick;) {
    const before = game;
    game = step(view.level, game, inputsAt(2, game.tick + 1, presses));
    for (const seat of [0, 1]) turnBetween(before, game, seat).forEach((turn) => turns.add(turn));
  }
  return turns;
}

/** Plays a minute of the main maze for each seed. Counts the turns seen, and those that truly happened so. */
export function countTurns(link: Partial<Link>, seeds: number): { seen: number; kept: number } {
  const count = { seen: 0, kept: 0 };
  for (let seed = 0; seed < seeds; seed++) {
    const world = new World(seed);
    const players = world.startPair(BUILT_IN_MAZES[0], [link, link]);
    const lists = players.map((player, seat) => playTightly(player, seat, world.random));
    world.run(60_000);
    const seen = lists.flat();
    world.run(1000);
    const truth = trueTurns(players[0], seed);
    count.seen += seen.length;
    count.kept += seen.filter((turn) => truth.has(turn)).length;
  }
  return count;
}
