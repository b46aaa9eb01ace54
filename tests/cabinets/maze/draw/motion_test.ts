import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { between } from "../../../../src/cabinets/maze/draw/motion.ts";
import { WAKA_FRAMES } from "../../../../src/cabinets/maze/draw/sprites.ts";
import { newGame, Recording } from "../../../../src/core/waka/mod.ts";
import type { Painter } from "../../../../src/engine/draw/painter.ts";
import type { CabinetGame } from "../../../../src/engine/scenes/scene.ts";
import { TickClock } from "../../../../src/web/frame_loop.ts";
import { FakePainter, pressKey, tickFor } from "../../../support/cabinet.ts";
import { levelOf } from "../../../support/waka.ts";
import { running } from "../../marathon/support.ts";
import { mazeOf, playing, seated, steer, untilPhase } from "../support.ts";

const RATES = [60, 75, 90, 120, 144];
const CORRIDOR = mazeOf(`${".".repeat(20)}p${".".repeat(5)}`);

/** Keeps the place of the first Waka that is painted, which is the one in the maze. */
class WakaFinder extends FakePainter {
  place: { x: number; y: number } | null = null;

  override sprite(...[sprite, x, y]: Parameters<Painter["sprite"]>) {
    if (typeof sprite !== "string" && WAKA_FRAMES.includes(sprite)) this.place ??= { x, y };
  }
}

/** A display of some rate. Each call runs a frame as the page does, and gives what it painted. */
function displayOf(cabinet: CabinetGame, hertz: number): () => WakaFinder {
  const clock = new TickClock();
  return () => {
    tickFor(cabinet, clock.advance(1 / hertz));
    const painter = new WakaFinder();
    painter.begin(576, clock.sinceTick);
    cabinet.scene.paint(painter);
    return painter;
  };
}

/** Checks that Waka moves as far in each frame of a quarter of a second as in every other. */
function assertEven(cabinet: CabinetGame, hertz: number): void {
  const places = Array.from({ length: hertz / 4 }, displayOf(cabinet, hertz)).map(({ place }) => place!);
  const moves = places.slice(1).map(({ x, y }, at) => Math.hypot(x - places[at].x, y - places[at].y));
  const least = Math.min(...moves);
  const most = Math.max(...moves);
  assert(least > 0 && most - least < 1e-6, `At ${hertz} Hz Waka moved by ${least} to ${most} px a frame.`);
}

function inCorridor(gameSpeed = 1): CabinetGame {
  const { cabinet, host } = playing(CORRIDOR);
  host.gameSpeed = gameSpeed;
  untilPhase(cabinet, "playing");
  return cabinet;
}

describe("motion between ticks", () => {
  // With whole ticks alone, some frames would repeat the one before.
  it("is even in a game, at full speed and slowed", () => {
    for (const speed of [1, 0.7]) for (const hertz of RATES) assertEven(inCorridor(speed), hertz);
  });

  // A run's speed is no whole number of pixels a tick.
  it("is even in Marathon", () => {
    for (const hertz of RATES) {
      const { cabinet } = running();
      untilPhase(cabinet, "playing");
      assertEven(cabinet, hertz);
    }
  });

  // Time runs back by two ticks in each.
  it("is even in a rewind", () => {
    for (const hertz of RATES) {
      const cabinet = inCorridor();
      tickFor(cabinet, 60);
      pressKey(cabinet, "Backspace");
      assertEven(cabinet, hertz);
    }
  });

  // At half speed a tick lasts two frames even at 60 Hz.
  it("is even in a replay, slow or fast", () => {
    const recording = new Recording(CORRIDOR, { seed: 1 });
    for (let tick = 1; tick <= 240; tick++) recording.record(tick, [null]);
    for (const dir of ["down", "up"] as const) {
      for (const hertz of RATES) {
        const { cabinet } = seated();
        cabinet.open!({ replay: recording.toReplay() });
        untilPhase(cabinet, "playing");
        steer(cabinet, dir);
        assertEven(cabinet, hertz);
      }
    }
  });

  // Even a frame that runs no tick shows the key that waits for one.
  it("shows a turn in the next frame, wherever the key falls between ticks", () => {
    for (const hertz of RATES) {
      for (let frames = 8; frames < 20; frames++) {
        const cabinet = inCorridor();
        const frame = displayOf(cabinet, hertz);
        const before = Array.from({ length: frames }, frame).at(-1)!.place!.x;
        steer(cabinet, "right");
        const after = frame().place!.x;
        assert(after > before, `At ${hertz} Hz, after ${frames} frames, x went from ${before} to ${after}.`);
      }
    }
  });

  // A still picture costs no repaints.
  it("stops while the game is paused", () => {
    const cabinet = inCorridor();
    cabinet.pause();
    const frames = Array.from({ length: 5 }, displayOf(cabinet, 144));
    assertEquals(
      { places: new Set(frames.map(({ place }) => place!.x)).size, moving: frames[4].moving },
      { places: 1, moving: false },
    );
  });

  // Halfway between the two mouths is the middle of the maze.
  it("never carries an actor across the maze from one end of a tunnel to the other", () => {
    const level = levelOf("........p");
    const start = { ...newGame(level), phase: "playing" as const };
    const at = (x: number) => ({ ...start, players: [{ ...start.players[0], x }] });
    assertEquals(between(level, at(0), at(level.width * 16 - 1), 0.5).players[0].x, 0);
  });
});
