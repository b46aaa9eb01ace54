import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { BUILT_IN_MAZES } from "../../../../src/core/waka/mazes/built_in.ts";
import { parseReplay } from "../../../../src/core/waka/replay/format.ts";
import { Recording } from "../../../../src/core/waka/replay/recording.ts";
import { MAX_REPLAY_TICKS } from "../../../../src/core/waka/replay/replay.ts";
import { MAZE, played, playOn } from "./fixtures.ts";

describe("Recording", () => {
  // Quiet ticks may be left out, and a held key is one run.
  it("keeps each seat's keys as runs", () => {
    const recording = new Recording(MAZE, { players: 2 });
    recording.record(130, ["up"]);
    for (const tick of [131, 132]) recording.record(tick, [null, "left", "down"]);
    assertEquals(recording.toReplay(), {
      ...MAZE,
      options: { players: 2 },
      ticks: 132,
      keys: ["129.u2.", "130.2l"],
    });
  });

  // Keys from the abandoned future must not come back in the skipped ticks.
  it("forgets what came after a tick that is recorded again", () => {
    const recording = new Recording(MAZE);
    for (const tick of [1, 2, 3, 4]) recording.record(tick, ["down"]);
    recording.record(2, ["up"]);
    recording.truncate(99);
    recording.record(5, []);
    assertEquals(recording.toReplay().keys, ["du3."]);
  });

  // Any mix of playing, looking back and cutting, across keyframes, deaths and restarts.
  it("gives the true states through any number of rewinds", () => {
    const ticks = fc.oneof(fc.nat(1500), fc.constantFrom(0, 599, 600, 601));
    const rewinds = fc.property(fc.array(fc.tuple(ticks, ticks, ticks), { maxLength: 5 }), (rounds) => {
      const { recording, states } = played(0, { seed: 9 });
      for (const [round, [forward, peek, back]] of rounds.entries()) {
        playOn(recording, states, forward, round);
        assertEquals(recording.seek(recording.ticks), states.at(-1));
        assertEquals(recording.seek(peek), states[peek] ?? states.at(-1));
        recording.truncate(recording.ticks - back);
        states.length = Math.max(1, states.length - back);
        assertEquals(recording.ticks, states.length - 1);
      }
    });
    fc.assert(rewinds, { seed: 1, numRuns: 60 });
  });

  // A saved game goes on as if it had never stopped.
  it("resumes from a replay", () => {
    const { recording, states } = played(700, { seed: 3, ghost: 2 });
    const resumed = Recording.resume(recording.toReplay());
    assertEquals(resumed.seek(resumed.ticks), states[700]);
    playOn(resumed, states, 5000, 2);
    assertEquals(resumed.seek(5700), states[5700]);
  });

  // What was recorded stays playable.
  it("stops at three hours", () => {
    const recording = new Recording(MAZE);
    const noted = [0, MAX_REPLAY_TICKS, MAX_REPLAY_TICKS + 1].map((tick) => recording.record(tick, ["up"]));
    assertEquals({ noted, keys: recording.toReplay().keys }, {
      noted: [false, true, false],
      keys: ["647999.u"],
    });
  });
});

describe("a recording stored as plain JSON", () => {
  // Every option of `newGame` may be left out, so a saved game must not need any of them written.
  it("is read back whichever options it left out", () => {
    for (const options of [{}, { ghost: 1 }, { seed: 5 }, { players: 2 }] as const) {
      const stored = JSON.stringify(new Recording(BUILT_IN_MAZES[0], options).toReplay());
      assertEquals(parseReplay(JSON.parse(stored))?.options, { seed: 0, players: 1, ...options });
    }
  });
});
