import { assert, assertEquals } from "@std/assert";
import { DIRECTIONS } from "../../src/core/shared/directions.ts";
import type { Random } from "../../src/core/shared/random.ts";
import { type Game, isOver } from "../../src/core/waka/game.ts";
import { type Coop, coopReplay } from "../../src/core/waka/online/coop.ts";
import { Recording } from "../../src/core/waka/replay/recording.ts";
import type { ServerMessageOf } from "../../src/net/protocol/messages.ts";
import { MAX_ROLLBACK_TICKS } from "../../src/net/protocol/timing.ts";
import { checksum } from "../../src/net/rollback/timeline.ts";
import type { ConfirmedResult } from "../../src/net/rooms/client_view.ts";
import { mazeOf, type SimulatedClient, World } from "./world.ts";

const PICTURES = [
  `#########
   #p..8..m#
   #.#.#.#.#
   #...9..c#
   #########`,
  `####_####
   #p.._..m#
   _.#_#_#8_
   #_#_#_#_#
   #a_____w#
   ####_####`,
  `#######
   #p.8.m#
   #_#_#_#
   #_____#
   #_###_#
   #g___i#
   #######`,
];

/** What happened in one seeded game, to show that the soak meets what it claims to. */
export type Tally = Record<
  "wins" | "losses" | "stalls" | "reconnections" | "lateKeys" | "corrections",
  number
>;

/** Has a player mash keys, and checks in every tick what they are shown. Returns the results seen. */
function audit(player: SimulatedClient, random: Random, tally: Tally): ConfirmedResult<Coop>[] {
  const results: ConfirmedResult<Coop>[] = [];
  let deaths = new Set<number>();
  let lives = Infinity;
  player.steer = () => random.below(12) === 0 ? random.pick(DIRECTIONS) : null;
  player.watch = ({ game, confirmed, result, offsets }, events) => {
    assert(game.tick - confirmed.tick <= MAX_ROLLBACK_TICKS, "predicted too far");
    assertEquals(result !== null && !isOver(confirmed), false, "showed a result before it was certain");
    if (result && result.id !== results.at(-1)?.id) results.push(result);
    if (isOver(game)) {
      deaths = new Set();
      lives = Infinity;
    } else {
      assert(game.lives <= lives, "took back a death");
      lives = game.lives;
    }
    for (const _ of events.filter(({ type }) => type === "caught")) {
      assert(!deaths.has(game.lives), "sounded a death twice");
      deaths.add(game.lives);
    }
    if (offsets.players.some(({ x, y }) => x !== 0 || y !== 0)) tally.corrections++;
  };
  return results;
}

function injectFault(players: SimulatedClient[], random: Random, tally: Tally): void {
  const player = random.pick(players);
  const roll = random.below(20);
  if (roll < 4) {
    player.stall(100 + random.below(2900));
    tally.stalls++;
  } else if (roll < 6) {
    if (roll === 4) player.cut();
    else player.reload();
    tally.reconnections++;
  }
}

function lateKeys({ said, heard }: SimulatedClient): number {
  const asked = new Set(said.map((text) => JSON.parse(text).tick));
  return heard.filter((message) => message.type === "key" && message.yours && !asked.has(message.press[0]))
    .length;
}

function assertReplays(result: ConfirmedResult<Coop>): void {
  const { won, scores } = result;
  const replay = coopReplay(result)!;
  const end = Recording.resume(replay).seek(replay.ticks);
  assertEquals({ phase: end.phase, phaseAge: end.phaseAge }, { phase: won ? "won" : "lost", phaseAge: 0 });
  assertEquals(end.players.map(({ score }) => score), scores);
}

/** Plays one seeded game over bad links, through its result and on into the next, and checks all of it. */
export function soak(seed: number, tally: Tally): void {
  const world = new World(seed);
  const { random } = world;
  const maze = mazeOf(random.pick(PICTURES), {
    lives: 1 + random.below(2),
    speed: random.pick([1, 2]),
    frightenedLength: 2,
    sodaLength: 1,
    modeLengths: [1, 20],
    tunnels: true,
  });
  const players = world.startPair(
    maze,
    [0, 1].map(() => ({
      roundTripMs: random.below(301),
      jitterMs: random.below(61),
      drift: (random.fraction() - 0.5) / 250,
    })),
  );
  const results = players.map((player) => audit(player, random, tally));
  const restarted = (): boolean =>
    results[0].length > 0 && players[0].client.view?.confirmed.phase === "playing";
  while (!restarted()) {
    assert(world.nowMs < 1_000_000, "the game never ended");
    injectFault(players, random, tally);
    world.run(1000);
  }
  world.until(() => players.every(({ status }) => status === "playing"));
  players[0].client.pause();
  world.run(5000);

  // A newcomer's snapshot is the server's own state.
  const snapshot = world.enter({ mode: "join" }).heard.find(({ type }) => type === "snapshot");
  const truth = (snapshot as ServerMessageOf<"snapshot">).game as Game;
  for (const player of players) {
    assertEquals(checksum(player.view.confirmed), checksum(truth));
    assertEquals(player.view.confirmed, truth);
    assertEquals({ ...player.view.game, phaseAge: truth.phaseAge }, truth);
    assert(!player.said.some((text) => text.includes("mend")), "a checksum disagreed");
    assert(player.count("snapshot") <= player.count("welcome"), "needed a snapshot outside a reconnection");
    tally.lateKeys += lateKeys(player);
  }
  assertEquals(world.faults, []);
  results.flat().forEach(assertReplays);
  tally[results[0][0].won ? "wins" : "losses"]++;
}

/** Soaks the seeds from `first` up to `end`, and checks that every kind of fault came up. */
export function soakAll(first: number, end: number): Tally {
  const tally = { wins: 0, losses: 0, stalls: 0, reconnections: 0, lateKeys: 0, corrections: 0 };
  for (let seed = first; seed < end; seed++) {
    try {
      soak(seed, tally);
    } catch (cause) {
      throw new Error(`Seed ${seed} failed: ${cause}`, { cause });
    }
  }
  for (const [name, count] of Object.entries(tally)) assert(count > 0, `The games had no ${name}.`);
  return tally;
}
