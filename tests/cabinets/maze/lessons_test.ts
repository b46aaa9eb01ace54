import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ghostGame } from "../../../src/cabinets/ghost/game.ts";
import { wakaGame } from "../../../src/cabinets/waka/game.ts";
import type { CabinetGame } from "../../../src/engine/scenes/scene.ts";
import { FakeHost, pressKey, tickUntil } from "../../support/cabinet.ts";
import { seated, steer, texts } from "./support.ts";

const LESSON = /^TURN EARLY|BIG DOT|WALK THE ARCADE/;

/** Plays a game that wanders down and left, and gives each lesson with the phase that it came in. */
function lessonsOf(cabinet: CabinetGame): string[] {
  const shown = new Map<string, string>();
  let ticks = 0;
  pressKey(cabinet, "Enter");
  tickUntil(cabinet, () => {
    const { phase, lives } = cabinet.dataset();
    if (ticks++ % 10 > 0) return false;
    steer(cabinet, ticks < 260 ? "down" : "left");
    const line = texts(cabinet).find((text) => LESSON.test(text));
    if (line && !shown.has(line)) shown.set(line, `${phase}, ${lives} lives: ${line}`);
    return lives === 1;
  });
  return [...shown.values()];
}

describe("the lessons of a first game", () => {
  // Stepping back waits for the pause after a catch. A reload brings none of them back.
  it("come each at its moment, and only once", () => {
    const { cabinet, host } = seated();
    assertEquals(lessonsOf(cabinet), [
      "ready, 3 lives: TURN EARLY: STEER BEFORE THE CORNER",
      "ready, 2 lives: PRESS ENTER TO WALK THE ARCADE",
      "playing, 2 lives: EAT THE BIG DOT, THEN THE GHOSTS",
    ]);
    assertEquals(lessonsOf(seated(wakaGame, new FakeHost(host.storage)).cabinet), []);
  });

  // There is no room to walk in the flat view.
  it("suit the device and the view", () => {
    const host = Object.assign(new FakeHost(), { touch: true, flat: true });
    assertEquals(lessonsOf(seated(wakaGame, host).cabinet), [
      "ready, 3 lives: TURN EARLY: SWIPE BEFORE THE CORNER",
      "playing, 2 lives: EAT THE BIG DOT, THEN THE GHOSTS",
    ]);
  });

  // They are about Waka.
  it("are not given to a ghost", () => {
    const { cabinet } = seated(ghostGame);
    pressKey(cabinet, "Enter");
    cabinet.tick(true);
    assertEquals(texts(cabinet).filter((text) => LESSON.test(text)), []);
  });

  // A screen reader gets the same line.
  it("are spoken", () => {
    const { cabinet } = seated();
    pressKey(cabinet, "Enter");
    cabinet.tick(true);
    assertEquals(cabinet.scene.speech().endsWith("turn early: steer before the corner."), true);
  });
});
