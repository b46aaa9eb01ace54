import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { parse, safeParse } from "valibot";
import { Random } from "../../../../src/core/shared/random.ts";
import { DIRECTIONS } from "../../../../src/core/shared/directions.ts";
import {
  BUILT_IN_MAZES,
  ghostOfSeat,
  ghostSpeed,
  PARTY,
  type PartyGame,
  type PartyInput,
  PartyMatch,
  partyRefusal,
  PartySetupSchema,
  playersOf,
  rankingOf,
  targetFor,
} from "../../../../src/core/waka/mod.ts";
import { mazeOf } from "../../../net/world.ts";
import { centre } from "../../../support/waka.ts";

/** The ghosts are walled in, so that a test can put one where it likes. */
const CELLAR = "......p_#c";
const RING = `
  #########
  #...p...#
  #.#####.#
  #8__c___#
  #########`;

function matchOf(picture: string, target?: number): PartyMatch {
  return new PartyMatch({ ...mazeOf(picture), target });
}

function until(match: PartyMatch, game: PartyGame, reached: (game: PartyGame) => boolean): PartyGame {
  for (let ticks = 0; !reached(game); ticks++) {
    assert(ticks < 5000, `Never reached: ${reached}`);
    game = match.step(game, []);
  }
  return game;
}

function press(match: PartyMatch, game: PartyGame, seat: number, input: PartyInput): PartyGame {
  return match.step(game, Array.from({ length: 5 }, (_, at) => at === seat ? input : null));
}

/** A match in play whose queue is in the order of the seats, with seat 0 as Waka on `score`. */
function playing(match: PartyMatch, players: number[], score = 0): PartyGame {
  let seed = 0;
  while (`${match.start(seed).party.queue}` !== "0,1,2,3,4") seed++;
  const game = until(match, match.start(seed, players), ({ phase }) => phase === "playing");
  return { ...game, players: [{ ...game.players[0], score }] };
}

/** Puts these ghosts on Waka, and plays the tick in which they catch him. */
function catchWith(match: PartyMatch, game: PartyGame, ...indexes: number[]): PartyGame {
  const { x, y } = game.players[0];
  const ghosts = game.ghosts.map((ghost, index) => indexes.includes(index) ? { ...ghost, x, y } : ghost);
  return match.step({ ...game, ghosts }, []);
}

const scoresOf = ({ party }: PartyGame): number[] => party.seats.map(({ score }) => score);
const isReady = ({ phase }: PartyGame): boolean => phase === "ready";
const isPlaying = ({ phase }: PartyGame): boolean => phase === "playing";

describe("a party's ghosts", () => {
  // A seat is known by its ghost, so the kinds follow whoever is Waka.
  it("are the four kinds of the seats that are not Waka, with the computer in the empty ones", () => {
    const match = matchOf(CELLAR);
    const first = playing(match, [0, 2]);
    const second = until(match, catchWith(match, first, 1), isReady);
    const lineUp = ({ ghosts, steering }: PartyGame): string[] =>
      ghosts.map(({ kind }, at) => steering[at] ? kind.toUpperCase() : kind);
    assertEquals(lineUp(first), ["ambusher", "IGNORANT", "whim", "plain"]);
    assertEquals(lineUp(second), ["CHASER", "ambusher", "whim", "plain"]);
  });

  // Each key reaches its own seat's actor, and a ghost's key for the way behind is dropped.
  it("are steered each by its own seat, and never back", () => {
    const match = matchOf(RING);
    const parted = match.step(playing(match, [0, 1, 2]), ["right", "left", "right"]);
    const after = match.step(parted, [null, "right", "up"]);
    assertEquals({
      waka: after.players[0].dir,
      ghosts: after.ghosts.slice(0, 2).map(({ dir }) => dir),
      keys: after.steering,
    }, {
      waka: "right",
      ghosts: ["left", "right"],
      keys: [{ wanted: "left" }, { wanted: "up" }, null, null],
    });
  });

  // The gain has a limit, and a catch takes it back.
  it("start slower than Waka, and gain on him while he stays free", () => {
    const match = matchOf(CELLAR);
    const rules = match.level.rules!;
    const game = playing(match, [0, 1]);
    const percentAt = (seconds: number): number =>
      Math.round(
        100 * ghostSpeed(rules, { ...game, timers: { ...game.timers, clock: 60 * seconds } }, 0) /
          rules.speeds.player,
      );
    assertEquals([0, 10, 30, 3600].map(percentAt), [95, 100, 110, 145]);
  });

  // Its player keeps it, and Waka's seat gets the points.
  it("come back after they are eaten", () => {
    const match = matchOf(RING);
    const eaten = catchWith(match, { ...playing(match, [0, 1]), frightTicks: 2 }, 0);
    assertEquals({ present: eaten.ghosts[0].present, scores: scoresOf(eaten) }, {
      present: false,
      scores: [200, 0, 0, 0, 0],
    });
    const alone = {
      ...eaten,
      ghosts: eaten.ghosts.map((ghost, at) => at === 0 ? ghost : { ...ghost, ...centre(4, 2) }),
    };
    const back = until(match, alone, ({ ghosts }) => ghosts[0].present);
    assertEquals({ events: back.events, steered: back.steering[0] !== null }, {
      events: [{ type: "ghostReturned", ghost: 0 }],
      steered: true,
    });
  });
});

describe("a catch", () => {
  // The new Waka goes on from the points that he took.
  it("gives the catcher 1,600 of Waka's points, or all that he has, and his place", () => {
    for (const [before, taken] of [[2000, 1600], [700, 700], [0, 0]]) {
      const match = matchOf(CELLAR);
      const next = until(match, catchWith(match, playing(match, [0, 1, 3], before), 2), isReady);
      assertEquals({
        scores: scoresOf(next),
        waka: next.party.waka,
        score: next.players[0].score,
        handOver: next.party.handOver,
      }, {
        scores: [before - taken, 0, 0, taken, 0],
        waka: 3,
        score: taken,
        handOver: { from: 0, by: 3, to: 3, points: taken },
      });
    }
  });

  // Seat 4 is empty, so the last ghost is always the computer's.
  it("by the computer moves no points, and passes the turn round in order of waiting", () => {
    const match = matchOf(CELLAR);
    let game = until(match, catchWith(match, playing(match, [0, 1, 2], 500), 1), isPlaying);
    const wakas = [game.party.waka];
    for (let turn = 0; turn < 4; turn++) {
      game = until(match, catchWith(match, game, 3), isPlaying);
      wakas.push(game.party.waka);
    }
    assertEquals({ wakas, scores: scoresOf(game) }, { wakas: [2, 1, 0, 2, 1], scores: [0, 0, 500, 0, 0] });
  });

  // Ghost 0 is the computer's here, and seat 2 is ahead of seat 3 in the queue.
  it("by several goes to the player who has waited longest", () => {
    const match = matchOf(CELLAR);
    assertEquals(catchWith(match, playing(match, [0, 2, 3]), 0, 1, 2).party.handOver?.by, 2);
  });
});

describe("a party's maze", () => {
  // The fruit behind the wall does not count.
  it("refills when it is cleared, and play goes on", () => {
    const match = matchOf(".#..p#c");
    const game = until(match, playing(match, [0, 1]), ({ party }) => party.refills === 1);
    assertEquals({
      phase: game.phase,
      fruitLeft: game.fruitLeft,
      events: game.events.map(({ type }) => type),
    }, {
      phase: "playing",
      fruitLeft: 2,
      events: ["ate", "refilled"],
    });
  });

  // Two of six are eaten in the first turn, and then none, or else four at once.
  it("refills for a new Waka if under half is left, or if the last one ate nothing", () => {
    const match = matchOf(CELLAR);
    const turn = (game: PartyGame, left: number): PartyGame =>
      until(match, catchWith(match, until(match, game, ({ fruitLeft }) => fruitLeft === left), 3), isPlaying);
    const first = playing(match, [0, 1]);
    assertEquals(
      [turn(first, 4), turn(turn(first, 4), 4), turn(first, 2)].map(({ fruitLeft }) => fruitLeft),
      [4, 6, 6],
    );
  });

  // The server checks a setup as the picker does.
  it("is refused without a ghost, without fruit in reach, or with an absurd target", () => {
    const setups = [mazeOf("..p"), mazeOf(".#pc"), { ...mazeOf(CELLAR), target: 1e9 }, mazeOf(CELLAR)];
    assertEquals(setups.map((setup) => safeParse(PartySetupSchema, setup).success), [
      false,
      false,
      false,
      true,
    ]);
    assertEquals(partyRefusal(setups[0].source), "A party needs a maze with a ghost in it.");
  });
});

describe("a match", () => {
  // The rematch starts from nothing, with the tick counting on.
  it("goes to the first at the target, and is followed by another", () => {
    const match = matchOf(`....${CELLAR}`, 100);
    const won = until(match, playing(match, [0, 1]), ({ phase }) => phase === "won");
    const next = until(match, won, isReady);
    assertEquals({
      won: scoresOf(won),
      next: scoresOf(next),
      waited: next.tick - won.tick,
      players: playersOf(next.party),
    }, {
      won: [100, 0, 0, 0, 0],
      next: [0, 0, 0, 0, 0],
      waited: 600,
      players: [0, 1],
    });
  });

  // Waka himself is short of the target.
  it("can be won by the points of a catch", () => {
    const match = matchOf(CELLAR, 2000);
    const game = playing(match, [0, 1], 1500);
    const seats = game.party.seats.with(1, { ...game.party.seats[1], score: 600 });
    const caught = catchWith(match, { ...game, party: { ...game.party, seats } }, 0);
    const next = until(match, caught, ({ phase }) => phase !== "caught");
    assertEquals({ phase: next.phase, ranking: rankingOf(next.party) }, { phase: "won", ranking: [1, 0] });
  });

  // Only those who are there in the first READY decide the target.
  it("lets a latecomer take over a computer's ghost", () => {
    const match = matchOf(CELLAR);
    const early = press(match, match.start(1, [0, 1]), 4, "join");
    const late = press(match, playing(match, [0, 1]), 4, "join");
    assertEquals({
      early: early.party.target,
      late: late.party.target,
      steering: late.steering[ghostOfSeat(late.party, 4)!],
    }, {
      early: targetFor({}, 3),
      late: targetFor({}, 2),
      steering: { wanted: null },
    });
  });

  // A seat that was never in cannot leave.
  it("keeps a seat that has left to its end, and longer only to make up two", () => {
    const match = matchOf(`....${CELLAR}`, 100);
    const standings = (leavers: number[]): string => {
      const game = leavers.reduce(
        (game, seat) => press(match, game, seat, "leave"),
        playing(match, [0, 1, 2]),
      );
      const won = until(match, game, ({ phase }) => phase === "won");
      assertEquals(playersOf(won.party), [0, 1, 2]);
      return until(match, won, isReady).party.seats.map(({ standing }) => standing).join(" ");
    };
    assertEquals([standings([1, 4]), standings([1, 2])], ["in out in out out", "in leaving out out out"]);
  });

  // The checksum is of the JSON, so a snapshot must keep even the order of keys.
  it("changes no state, and has states that a snapshot carries exactly, under any inputs", () => {
    const inputs: PartyInput[] = [...DIRECTIONS, ...DIRECTIONS, ...DIRECTIONS, "join", "leave"];
    const random = new Random(1);
    const match = new PartyMatch({ ...BUILT_IN_MAZES[2], target: 300 });
    const phases = new Set<string>();
    for (let game = match.start(1); game.tick < 5000;) {
      const before = game;
      const text = JSON.stringify(before);
      game = match.step(
        before,
        game.party.seats.map(() => random.below(20) === 0 ? random.pick(inputs) : null),
      );
      assertEquals(JSON.stringify(before), text);
      if (before.events.length > 0 || before.tick === 0) {
        assertEquals(JSON.stringify(parse(PARTY.schemas.state, JSON.parse(text))), text);
      }
      phases.add(game.phase);
    }
    assertEquals([...phases].sort(), ["caught", "playing", "ready", "won"]);
  });
});
