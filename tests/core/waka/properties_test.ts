import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { Random } from "../../../src/core/shared/random.ts";
import { type Game, type Input, isOver, teamScore } from "../../../src/core/waka/game.ts";
import type { Level } from "../../../src/core/waka/level.ts";
import type { GameOptions } from "../../../src/core/waka/start.ts";
import { step, stepAhead } from "../../../src/core/waka/step.ts";
import { levelOf, started } from "../../support/waka.ts";

/** A random maze, seats and keys. Each press is followed by a wait, in ticks. */
interface Scene {
  readonly level: Level;
  readonly options: GameOptions;
  readonly presses: readonly (readonly [inputs: Input[], wait: number])[];
}

const STEPS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] } as const;
const BEHIND = { up: "down", left: "right", down: "up", right: "left" } as const;

const keys = fc.array(fc.constantFrom<Input>("up", "left", "down", "right", null), { maxLength: 3 });
const settings = fc.record({
  lives: fc.integer({ min: 1, max: 3 }),
  speed: fc.constantFrom(1, 2),
  tunnels: fc.boolean(),
  modeLengths: fc.constantFrom([1, 2], [0, 5], [0.3, 0.1, 0.2]),
  frightenedLength: fc.constantFrom(0, 1, 7),
  sodaLength: fc.constantFrom(0.5, 7),
});

// A seed draws the maze, as fast-check's own lists lean towards the tiny and the uniform.
function pictureFrom(seed: number): string {
  const random = new Random(seed);
  const width = 3 + random.below(10);
  const height = 1 + random.below(10);
  const tiles = Array.from({ length: width * height }, () => random.pick([..."####_____......889"]));
  // Later ones may land on earlier ones, so Waka and a fruit come last, on cells of their own.
  for (const tile of "mcaiwgg") tiles[random.below(tiles.length)] = tile;
  const waka = random.below(tiles.length);
  tiles[waka] = "p";
  tiles[(waka + 2) % tiles.length] = ".";
  return tiles.join("").replace(new RegExp(`.{${width}}`, "g"), "$& ");
}

const scenes: fc.Arbitrary<Scene> = fc.record({
  seed: fc.noBias(fc.nat()),
  settings,
  players: fc.constantFrom(1, 2),
  haunted: fc.boolean(),
  presses: fc.array(fc.tuple(keys, fc.noBias(fc.integer({ min: 1, max: 40 }))), {
    minLength: 40,
    maxLength: 60,
  }),
}).map(({ seed, settings, players, haunted, presses }) => {
  const level = levelOf(pictureFrom(seed), settings);
  const ghost = haunted && level.ghosts.length > 0 ? seed % level.ghosts.length : undefined;
  return { level, options: { seed, players, ghost }, presses };
});

/** Every tick of a scene. */
function* ticksOf(
  { level, options, presses }: Scene,
): Generator<{ before: Game; inputs: Input[]; after: Game }> {
  let before = started(level, options);
  for (const [pressed, wait] of presses) {
    for (let tick = 0; tick < wait; tick++) {
      const inputs = tick === 0 ? pressed : [];
      const after = step(level, before, inputs);
      yield { before, inputs, after };
      before = after;
    }
  }
}

function forScenes(numRuns: number, check: (scene: Scene) => void): void {
  fc.assert(fc.property(scenes, check), { seed: 1, numRuns, endOnFailure: true });
}

/** Whether a pixel is in an open cell, read from the map's own characters. */
function isOpen({ rows, settings }: Level, x: number, y: number): boolean {
  const wrap = (px: number, cells: number): number =>
    settings.tunnels ? (Math.floor(px / 16) + cells) % cells : Math.floor(px / 16);
  return /[^1-6]/.test(rows[wrap(y, rows.length)]?.[wrap(x, rows[0].length)] ?? "1");
}

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !ArrayBuffer.isView(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

describe("any maze with any keys", () => {
  // The properties below would be empty if the scenes never got this far.
  it("reaches every kind of event and phase", () => {
    const seen = new Set<string>();
    forScenes(30, (scene) => {
      for (const { after } of ticksOf(scene)) {
        for (const event of after.events) seen.add(event.type === "phase" ? event.phase : event.type);
      }
    });
    assertEquals([...seen].sort(), ["ate", "ateGhost", "caught", "lost", "playing", "ready", "won"]);
  });

  // An actor's whole 16 px body is in open cells, on a line between centres, and inside the grid.
  it("never has anyone inside a wall", () => {
    forScenes(150, (scene) => {
      const { level } = scene;
      for (const { after } of ticksOf(scene)) {
        for (const { x, y } of [...after.players, ...after.ghosts]) {
          assert(x >= 0 && x < 16 * level.width && y >= 0 && y < 16 * level.height);
          assert(
            (x % 16 === 8 || y % 16 === 8) && isOpen(level, x - 8, y - 8) && isOpen(level, x + 7, y + 7),
          );
        }
      }
    });
  });

  // Steered and frightened ghosts too: a reversal needs a centre with the three other ways shut.
  it("never has a ghost turn back unless trapped", () => {
    let reversals = 0;
    forScenes(150, (scene) => {
      for (const { before, after } of ticksOf(scene)) {
        before.ghosts.forEach(({ x, y, dir }, index) => {
          if (dir === null || after.ghosts[index].dir !== BEHIND[dir]) return;
          const open = Object.entries(STEPS).filter(([, [dx, dy]]) =>
            isOpen(scene.level, x + 16 * dx, y + 16 * dy)
          );
          assertEquals({ xInCell: x % 16, yInCell: y % 16, openWays: open.map(([way]) => way) }, {
            xInCell: 8,
            yInCell: 8,
            openWays: [BEHIND[dir]],
          });
          reversals++;
        });
      }
    });
    assert(reversals > 100);
  });

  // Within a game, the score, the fruit and the lives change by just what the events tell.
  it("accounts for every point, fruit and life in its events", () => {
    const points = { fruit: 10, superFruit: 50, soda: 100 };
    forScenes(60, (scene) => {
      for (const { before, after } of ticksOf(scene)) {
        if (isOver(before)) continue;
        let score = teamScore(before);
        let fruitLeft = before.fruitLeft;
        let lives = before.lives;
        for (const event of after.events) {
          if (event.type === "ate") score += points[event.pickup];
          if (event.type === "ate" && event.pickup !== "soda") fruitLeft--;
          if (event.type === "ateGhost") score += event.points;
          if (event.type === "caught") lives--;
        }
        assertEquals({ score: teamScore(after), fruitLeft: after.fruitLeft, lives: after.lives }, {
          score,
          fruitLeft,
          lives,
        });
      }
    });
  });

  // There is one Chaser at most and no ghost player, since those two rules do name reading order.
  it("plays the same with its ghosts in the opposite order", () => {
    const outcome = (game: Game): string => JSON.stringify({ ...game, events: game.events.length });
    forScenes(60, ({ level, options, presses }) => {
      const scene = { level, options: { ...options, ghost: undefined }, presses };
      const mirror = ticksOf({ ...scene, level: { ...level, ghosts: level.ghosts.toReversed() } });
      for (const { after } of ticksOf(scene)) {
        const other: Game = mirror.next().value.after;
        assertEquals(outcome({ ...other, ghosts: other.ghosts.toReversed() }), outcome(after));
      }
    });
  });

  // Saves, replays and the network all rely on a state being plain data.
  it("steps the same from a state that went through JSON", () => {
    forScenes(30, (scene) => {
      for (const { before, inputs, after } of ticksOf(scene)) {
        if (before.phase !== "playing" && before.phase === after.phase) continue;
        assertEquals(step(scene.level, JSON.parse(JSON.stringify(before)), inputs), after);
      }
    });
  });

  // The bots' short cut must be the same game, up to the first change of phase, with every tick's events.
  it("steps ahead to the state that single steps reach", () => {
    forScenes(30, (scene) => {
      for (const { before, inputs, after } of ticksOf(scene)) {
        if (before.phase !== "playing" || inputs.length === 0) continue;
        const ticks = 1 + before.tick % 40;
        let game = after;
        let events = after.events;
        while (game.tick < before.tick + ticks && game.phase === "playing") {
          game = step(scene.level, game, []);
          events = [...events, ...game.events];
        }
        assertEquals(stepAhead(scene.level, deepFreeze(before), inputs, ticks), { ...game, events });
      }
    });
  });

  // Writing to a frozen object throws, and the result must be what unfrozen arguments give.
  it("never changes the arguments of step", () => {
    forScenes(30, (scene) => {
      const level = deepFreeze(structuredClone(scene.level));
      let frozen = started(level, scene.options);
      for (const { inputs, after } of ticksOf(scene)) {
        frozen = step(level, deepFreeze(frozen), Object.freeze([...inputs]));
        assertEquals(JSON.stringify(frozen), JSON.stringify(after));
      }
    });
  });
});
