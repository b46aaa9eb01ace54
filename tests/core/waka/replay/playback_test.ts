import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Random } from "../../../../src/core/shared/random.ts";
import { Playback } from "../../../../src/core/waka/replay/playback.ts";
import { levelOf } from "../../../support/waka.ts";
import { MAZE, played } from "./fixtures.ts";

describe("Playback", () => {
  // For every mix of seats.
  it("seeks to the state that was played, in any order", () => {
    for (const options of [{}, { seed: 7, players: 2 }, { ghost: 1 }, { players: 2, ghost: 4 }] as const) {
      const { recording, states } = played(3000, options);
      const playback = new Playback(recording.toReplay());
      const random = new Random(5);
      const ticks = [3000, 1201, 1200, 1199, 0, ...Array.from({ length: 40 }, () => random.below(3001))];
      for (const tick of ticks) assertEquals(playback.seek(tick), states[tick]);
    }
  });

  // Released replays were made with `step`, and may run on after the ten seconds of a result.
  it("plays on through a restart", () => {
    const level = levelOf(".p");
    const playback = new Playback({ name: "Short", source: level, options: {}, ticks: 800, keys: ["800."] });
    assertEquals(playback.seek(200).phase, "won");
    assertEquals(playback.seek(800).phase, "ready");
  });

  // A slider or a half speed gives such ticks.
  it("holds a seek within the replay", () => {
    const playback = new Playback(played(50).recording.toReplay());
    assertEquals([-1, NaN, 7.9, Infinity].map((tick) => playback.seek(tick).tick), [0, 0, 7, 50]);
  });

  // A state near the last seek is kept, and one far from it is worked out anew.
  it("keeps only the states near the last seek", () => {
    const playback = new Playback(played(2000).recording.toReplay());
    const state = playback.seek(700);
    playback.seek(1100);
    assert(playback.seek(700) === state);
    playback.seek(2000);
    assert(playback.seek(700) !== state);
  });

  // Only a replay that was put together by hand can be like this.
  it("throws if the keys do not fit the length", () => {
    assertThrows(() => new Playback({ ...MAZE, options: {}, ticks: 3, keys: ["u"] }), RangeError, "3 ticks");
  });
});
