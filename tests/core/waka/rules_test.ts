import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  cellOf,
  type Game,
  isFrightened,
  isHurrying,
  type Level,
  newGame,
  PARTS_PER_PX,
  type RuleChanges,
  step,
  stepAhead,
  targetOf,
  withRules,
} from "../../../src/core/waka/mod.ts";
import { centre, levelOf, run, runUntil, spot, started, statesAfter, withGhost } from "../../support/waka.ts";

const PX = PARTS_PER_PX;
const SPEEDS = { player: PX, ghost: PX, frightened: PX / 2, eyes: 2 * PX };

function changed(picture: string, changes: Partial<RuleChanges> = {}): Level {
  const rules = { speeds: SPEEDS, hurry: [], releaseTicks: [], returnTicks: 120, freezeTicks: 20 };
  return withRules(levelOf(picture), { ...rules, ...changes });
}

const has = (type: string) => (game: Game): boolean => game.events.some((event) => event.type === type);

describe("finer speeds", () => {
  // 1.25 and 0.75 pixels a tick.
  it("gather over ticks into whole pixels", () => {
    const level = changed("......p#c______", { speeds: { ...SPEEDS, player: 1.25 * PX, ghost: 0.75 * PX } });
    const states = statesAfter(level, started(level), 8);
    assertEquals({
      waka: states.map(({ players }) => centre(6, 0).x - players[0].x),
      ghost: states.map(({ ghosts }) => ghosts[0].x - centre(8, 0).x),
    }, { waka: [1, 2, 3, 5, 6, 7, 8, 10], ghost: [0, 1, 2, 3, 3, 4, 5, 6] });
  });

  // At 3 pixels a tick, the centre 16 pixels away falls inside the sixth tick.
  it("turn at a centre in the middle of a tick", () => {
    const level = changed("#.# ..p", { speeds: { ...SPEEDS, player: 3 * PX } });
    const [waka] = run(level, started(level), 6, ["up"]).players;
    assertEquals(spot(waka), { x: centre(1, 1).x, y: centre(1, 1).y - 2 });
  });

  // The changes are data for the same code, so Classic's numbers give Classic's game.
  it("play as Classic does at Classic's speed", () => {
    const picture = "c.....w .##.##. ...p... .##.##. a.....i";
    const [classic, fine] = [levelOf(picture), changed(picture)].map((level) =>
      statesAfter(level, newGame(level), 600).map((game) => ({ ...game, timers: null }))
    );
    assert(classic.some(({ phase }) => phase === "caught"));
    assertEquals(fine, classic);
  });

  // Online play hashes Classic's states.
  it("add no key to a Classic level or state", () => {
    const level = levelOf("..pc");
    const keys = [level, ...statesAfter(level, newGame(level), 400)].flatMap(Object.keys);
    assertEquals(keys.filter((key) => ["rules", "timers", "run"].includes(key)), []);
  });
});

describe("ghosts under rule changes", () => {
  // The wait starts again after a catch.
  it("leave their starts one by one", () => {
    const level = changed(".#p___c__a", { releaseTicks: [0, 30] });
    const moved = (game: Game): number[] => game.ghosts.map(({ x }, at) => newGame(level).ghosts[at].x - x);
    const afterCatch = runUntil(
      level,
      started(level),
      ({ lives, phase }) => lives === 2 && phase === "playing",
    );
    for (const start of [started(level), afterCatch]) assertEquals(moved(run(level, start, 40)), [40, 10]);
  });

  // Only the Chaser, by the first entry that fits.
  it("hurry when little fruit is left", () => {
    const hurry = [{ fruitLeft: 1, speed: 3 * PX }, { fruitLeft: 2, speed: 2 * PX }];
    const level = changed("...#p#c____#a____", { hurry });
    const paces = [3, 2, 1].map((fruitLeft) => {
      const game = run(level, { ...started(level), fruitLeft }, 10);
      const [chaser, ambusher] = game.ghosts.map(({ x }, at) => x - newGame(level).ghosts[at].x);
      return { chaser, ambusher, hurrying: isHurrying(level, game, 0) };
    });
    assertEquals(paces, [
      { chaser: 10, ambusher: 10, hurrying: false },
      { chaser: 20, ambusher: 10, hurrying: true },
      { chaser: 30, ambusher: 10, hurrying: true },
    ]);
  });

  // Here at half a pixel a tick.
  it("slow down while frightened", () => {
    const level = changed(".#p#c____");
    assertEquals(run(level, { ...started(level), frightTicks: 99 }, 20).ghosts[0].x, centre(4, 0).x + 10);
  });
});

describe("an eaten ghost", () => {
  // Waka stays in the corner. The way home along the bottom is 4 cells, and by the top 8.
  const level = changed("_____#. _###_#8 p___c##");
  const meeting = withGhost({ ...started(level), frightTicks: 600 }, { ...centre(0, 2), dir: "up" });
  const eaten = step(level, meeting, []);
  const returned = runUntil(level, eaten, has("ghostReturned"));

  // Keys still count, and the fright does not run down.
  it("stops everything for a moment", () => {
    const frozen = run(level, eaten, 20, ["up"]);
    const still = ({ ghosts, frightTicks, players }: Game) => ({
      ghosts,
      frightTicks,
      waka: spot(players[0]),
    });
    assertEquals(still(frozen), still(eaten));
    assertEquals(step(level, frozen, []).players[0].y, centre(0, 2).y - 1);
  });

  // A search counts only the ticks in which something moves.
  it("makes `stepAhead` play the freeze on top of its ticks", () => {
    assertEquals({ ...stepAhead(level, meeting, [], 5), events: [] }, run(level, meeting, 25));
  });

  // 20 frozen ticks, 32 for 64 pixels, then the wait.
  it("runs home by the shortest way, and waits there", () => {
    const states = statesAfter(level, eaten, returned.tick - eaten.tick - 1);
    assertEquals({
      rows: [...new Set(states.map(({ ghosts }) => cellOf(ghosts[0])[1]))],
      present: states.some(({ ghosts }) => ghosts[0].present),
      ticks: returned.tick - eaten.tick,
      home: spot(returned.ghosts[0]),
    }, { rows: [2], present: false, ticks: 20 + 32 + 120, home: centre(4, 2) });
  });

  // So no ghost is eaten twice on one SuperFruit.
  it("comes back hunting, even during the fright", () => {
    assertEquals(targetOf(level, returned, 0), [0, 0]);
    const caught = step(level, withGhost(returned, centre(0, 2)), []);
    assertEquals({ phase: caught.phase, fright: caught.frightTicks > 0 }, { phase: "caught", fright: true });
  });

  // Waka is put on the SuperFruit.
  it("is frightened again by the next SuperFruit", () => {
    const next = step(level, { ...returned, players: [{ ...returned.players[0], ...centre(6, 1) }] }, []);
    assertEquals({ before: isFrightened(returned, 0), after: isFrightened(next, 0) }, {
      before: false,
      after: true,
    });
  });
});

describe("the one-way rule", () => {
  // Neither between centres nor on one.
  it("bars a U-turn", () => {
    const level = changed(".___p.", { oneWay: true });
    const turned = run(level, run(level, started(level), 4), 28, ["right"]);
    assertEquals(spot(turned.players[0]), centre(2, 0));
  });
});
