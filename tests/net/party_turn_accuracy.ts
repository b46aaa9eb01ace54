// The measure of turn_accuracy.ts, for a party: a seat steers Waka or a ghost, and a turn may come in mid-tick.
import { DIRECTIONS, inputsAt, opposite, type Press, type Random } from "../../src/core/shared/mod.ts";
import {
  BUILT_IN_MAZES,
  type Ghost,
  ghostOfSeat,
  ghostSpeed,
  type Level,
  PARTY_SEATS,
  type PartyGame,
  type PartyInput,
  PartyMatch,
  pixelsAt,
  type WakaPlayer,
} from "../../src/core/waka/mod.ts";
import { sideTurns } from "../../src/core/waka/online/turns.ts";
import { type Guest, PartyWorld } from "./party_world.ts";
import type { Link } from "./world.ts";

/** Whom a seat steers. Nobody steers an eaten ghost's eyes. */
function actorOf(game: PartyGame, seat: number): WakaPlayer | Ghost | null {
  const index = ghostOfSeat(game.party, seat);
  if (index === null) return seat === game.party.waka ? game.players[0] : null;
  return game.ghosts[index].present ? game.ghosts[index] : null;
}

/** The pixels that a seat's actor moves in the next `ticks`. */
function pixelsIn({ rules }: Level, game: PartyGame, seat: number, ticks: number): number {
  const index = ghostOfSeat(game.party, seat);
  const speed = index === null ? rules!.speeds.player : ghostSpeed(rules!, game, index);
  return Array.from({ length: ticks }, (_, at) => pixelsAt(speed, game.timers.clock + at)).reduce(
    (a, b) => a + b,
    0,
  );
}

/** Names the turn, if any, that a seat made between two states: when, where and which way. */
function turnBetween(before: PartyGame, after: PartyGame, seat: number): string[] {
  const was = actorOf(before, seat);
  const is = actorOf(after, seat);
  if (before.phase !== "playing" || after.tick !== before.tick + 1 || !was?.dir || !is) return [];
  return is.dir === was.dir || is.dir === opposite(was.dir)
    ? []
    : [`${seat} ${after.tick} ${was.x},${was.y} ${is.dir}`];
}

/** Has a player press keys one to three ticks before junctions. Returns the turns that they see. */
function playTightly(guest: Guest, seat: number, random: Random): string[] {
  const seen: string[] = [];
  let before = guest.view.game;
  let lead = 1;
  let last = "";
  guest.steer = ({ level, game }) => {
    const actor = actorOf(game, seat);
    if (!actor || game.phase !== "playing") return null;
    const isStuck = seat === game.party.waka && last === `${actor.x},${actor.y}`;
    last = `${actor.x},${actor.y}`;
    if (isStuck) return random.pick(DIRECTIONS);
    const turns = sideTurns(level, actor, pixelsIn(level, game, seat, lead));
    if (turns.length === 0 || sideTurns(level, actor, pixelsIn(level, game, seat, lead - 1)).length > 0) {
      return null;
    }
    lead = 1 + random.below(3);
    return random.pick(turns);
  };
  guest.watch = ({ game }) => {
    seen.push(...turnBetween(before, game, seat));
    before = game;
  };
  return seen;
}

/** The turns of the true match, played again from the server's keys. */
function trueTurns({ view, heard }: Guest, seed: number): Set<string> {
  const presses = heard.flatMap((message) =>
    message.type === "key" ? [message.press as Press<PartyInput>] : []
  );
  const match = new PartyMatch(view.maze);
  const turns = new Set<string>();
  for (let game = match.start(seed); game.tick < view.confirmed.tick;) {
    const before = game;
    game = match.step(game, inputsAt(PARTY_SEATS.length, game.tick + 1, presses));
    for (const seat of PARTY_SEATS) turnBetween(before, game, seat).forEach((turn) => turns.add(turn));
  }
  return turns;
}

/** Plays a minute of the main maze for each seed, with two to five players in turn. Counts as `countTurns` does. */
export function countPartyTurns(link: Partial<Link>, seeds: number): { seen: number; kept: number } {
  const count = { seen: 0, kept: 0 };
  for (let seed = 0; seed < seeds; seed++) {
    const world = new PartyWorld(seed);
    const guests = world.startParty(Array(2 + seed % 4).fill(link), BUILT_IN_MAZES[0]);
    const lists = guests.map((guest, seat) => playTightly(guest, seat, world.random));
    world.run(60_000);
    const seen = lists.flat();
    world.run(1000);
    const truth = trueTurns(guests[0], seed);
    count.seen += seen.length;
    count.kept += seen.filter((turn) => truth.has(turn)).length;
  }
  return count;
}
