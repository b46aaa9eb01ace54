import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Direction, opposite } from "../../../src/core/shared/directions.ts";
import type { Game } from "../../../src/core/waka/game.ts";
import type { Level } from "../../../src/core/waka/level.ts";
import { centre, levelOf, started, statesAfter, withGhost, withPlayer } from "../../support/waka.ts";

/** Waka faces a ghost across `gap` pixels of a ring of 12 cells, for every place that he can be in a cell. */
function meetings(level: Level, way: Direction, gap: number): Game[] {
  const { speed } = level.settings;
  const axis = way === "left" || way === "right" ? "x" : "y";
  const ahead = way === "right" || way === "down" ? gap : -gap;
  const base = started(level);
  // He is in the first or last cell, so that most meetings cross the tunnel's seam.
  const first = ahead > 0 ? 176 : 0;
  return Array.from({ length: 16 / speed }, (_, step) => {
    const at = first + step * speed;
    const waka = withPlayer(base, { ...centre(0, 0), [axis]: at, dir: way });
    return withGhost(waka, { ...centre(0, 0), [axis]: (at + ahead + 192) % 192, dir: opposite(way) });
  });
}

const RINGS = [
  ["pc__________ ############ .########### ############", ["left", "right"]],
  [`p#.# c### ${"_### ".repeat(10)}`, ["up", "down"]],
] as const;

describe("a head-on meeting", () => {
  for (const speed of [1, 2] as const) {
    for (const [frightTicks, hit] of [[0, "caught"], [999, "ateGhost"]] as const) {
      // They never swap cells unharmed, and never hit twice: any gap, any offset, all four ways.
      it(`gives exactly one ${hit} at speed ${speed}`, () => {
        for (const [picture, ways] of RINGS) {
          const level = levelOf(picture, { speed, tunnels: true });
          for (const way of ways) {
            for (let gap = speed; gap <= 64; gap += speed) {
              for (const game of meetings(level, way, gap)) {
                const events = statesAfter(level, { ...game, frightTicks }, 48 / speed).flatMap((
                  { events },
                ) => events);
                assertEquals(
                  events.map(({ type }) => type).filter((type) => type !== "phase"),
                  [hit],
                  `${way}, gap ${gap}`,
                );
              }
            }
          }
        }
      });
    }
  }
});
