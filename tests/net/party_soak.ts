import { assert, assertEquals } from "@std/assert";
import { DIRECTIONS, type Random } from "../../src/core/shared/mod.ts";
import { type OnlineParty, type PartyGame, PHASE_TICKS, playersOf } from "../../src/core/waka/mod.ts";
import type { ServerMessageOf } from "../../src/net/protocol/messages.ts";
import type { ConfirmedResult } from "../../src/net/rooms/client_view.ts";
import { type Guest, PartyWorld } from "./party_world.ts";
import { type Link, mazeOf } from "./world.ts";

const PICTURES = [
  `###########
   #p...8....#
   #.##.#.##.#
   #....#....#
   #.##.#.##.#
   #..9.....c#
   ###########`,
  `#####.#####
   #p.......8#
   .._#.#.#...
   #.##.#.##.#
   #a___.___w#
   #####.#####`,
];

/** What happened in the seeded parties, to show that the soak meets what it claims to. */
export type PartyTally = Record<
  "handOvers" | "stalls" | "rejoins" | "restarts" | "latecomers" | "missedResults",
  number
>;

function linkFrom(random: Random): Link {
  return {
    roundTripMs: random.below(301),
    jitterMs: random.below(61),
    drift: (random.fraction() - 0.5) / 250,
  };
}

/** Has a guest mash keys, and checks in every tick what they are shown. Returns the results that they get as theirs. */
function audit(guest: Guest, random: Random): Map<string, ConfirmedResult<OnlineParty>> {
  const results = new Map<string, ConfirmedResult<OnlineParty>>();
  guest.steer = () => random.below(12) === 0 ? random.pick(DIRECTIONS) : null;
  guest.watch = ({ game, confirmed, lastPlayed }) => {
    if (lastPlayed) results.set(lastPlayed.id, lastPlayed);
    const { phase, phaseAge, party } = game;
    if (phase !== "playing" && phaseAge >= PHASE_TICKS[phase]) throw new Error(`stuck in ${phase}`);
    // After a restart the confirmed game goes back, and the picture follows in its next tick.
    if (party.handOvers > confirmed.party.handOvers && game.tick >= confirmed.tick) {
      throw new Error("showed a catch before it was certain");
    }
    if (phase === "playing" && party.seats[party.waka].standing === "out") throw new Error("nobody was Waka");
  };
  return results;
}

function injectFault(world: PartyWorld, guests: Guest[], tally: PartyTally): void {
  const { random } = world;
  const guest = random.pick(guests);
  const roll = random.below(60);
  if (roll < 12) {
    guest.stall(100 + random.below(2900));
    tally.stalls++;
  } else if (roll < 20) {
    if (roll < 16) guest.cut();
    else guest.reload();
    tally.rejoins++;
  } else if (roll === 20) {
    world.restart();
    tally.restarts++;
  }
}

/** Plays one short seeded match over bad links, through its result and on into the next, and checks all of it. */
function soak(seed: number, tally: PartyTally): void {
  const world = new PartyWorld(seed);
  const { random } = world;
  const maze = { ...mazeOf(random.pick(PICTURES), { tunnels: true }), target: 150 + 10 * random.below(20) };
  const guests = world.startParty(Array.from({ length: 2 + seed % 4 }, () => linkFrom(random)), maze);
  const results = guests.map((guest) => audit(guest, random));
  // Only someone who was at the controls in the match is owed its result.
  world.until(() => guests.every(({ view }) => view.confirmed.phase === "playing"));
  const starters = guests.length;
  if (starters < 5 && random.below(3) === 0) {
    const latecomer = world.enter({ mode: "join" }, linkFrom(random));
    world.until(() => latecomer.client.view);
    latecomer.client.start();
    audit(latecomer, random);
    guests.push(latecomer);
    world.run(500);
    tally.latecomers++;
  }
  while (results.every(({ size }) => size === 0)) {
    assert(world.nowMs < 1_000_000, "the match never ended");
    injectFault(world, guests, tally);
    world.run(1000);
  }
  tally.missedResults += results.filter(({ size }) => size === 0).length;
  world.until(() =>
    guests.every(({ status, client }) =>
      status === "playing" && client.view?.confirmed.phase === "ready" &&
      client.view.confirmed.party.handOvers === 0
    )
  );
  guests[0].client.pause();
  world.run(1500);

  // A newcomer's snapshot is the server's own state.
  const snapshot = world.enter({ mode: "join" }).heard.find(({ type }) => type === "snapshot");
  const truth = (snapshot as ServerMessageOf<"snapshot">).game as PartyGame;
  for (const guest of guests) {
    assertEquals(guest.view.confirmed, truth);
    assertEquals({ ...guest.view.game, phaseAge: truth.phaseAge }, truth);
    assert(!guest.said.some((text) => text.includes("mend")), "a checksum disagreed");
  }
  assertEquals({ players: playersOf(truth.party).length, faults: world.faults }, {
    players: guests.length,
    faults: [],
  });
  const [result] = results[0].values();
  assertEquals(results.map((own) => [...own.values()]), Array(starters).fill([result]), "a result was lost");
  const { seats, target, handOvers } = result.game.party;
  assertEquals(seats.flatMap(({ score }, seat) => score >= target ? [seat] : []), [result.winner]);
  tally.handOvers += handOvers;
}

/** Soaks the seeds from `first` up to `end`. Throws at the first desync, stuck turn or lost result. */
export function soakParties(first: number, end: number): PartyTally {
  const tally = { handOvers: 0, stalls: 0, rejoins: 0, restarts: 0, latecomers: 0, missedResults: 0 };
  for (let seed = first; seed < end; seed++) {
    try {
      soak(seed, tally);
    } catch (cause) {
      throw new Error(`Seed ${seed} failed: ${cause}`, { cause });
    }
  }
  return tally;
}
