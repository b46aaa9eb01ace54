import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import type { Decoded } from "../../../../src/core/shared/mod.ts";
import {
  type AnyReplay,
  dailyRun,
  decodeAnyReplayFile,
  decodeAnyReplayLink,
  encodeReplayFile,
  encodeReplayLink,
  type Game,
  MarathonBot,
  MAX_REPLAY_BYTES,
  MAX_REPLAY_TICKS,
  parseRunReplay,
  playbackOf,
  playRun,
  playToEnd,
  readAnyReplay,
  RunRecording,
} from "../../../../src/core/waka/mod.ts";
import { mangled } from "../files/fixtures.ts";
import { played } from "../replay/fixtures.ts";
import keptLink from "./kept/link.txt" with { type: "text" };
import keptFile from "./kept/run.wakareplay" with { type: "text" };

const recording = new RunRecording({ seed: 1 });
const STATES: Game[] = [recording.marathon.start];
const LAST = playRun(
  recording.marathon,
  new MarathonBot(recording.marathon, { skill: "easy" }),
  (game, inputs) => {
    recording.record(game.tick, inputs);
    STATES.push(game);
  },
);
const REPLAY = recording.toReplay();
const FILE = encodeReplayFile(REPLAY);

function replayOf(decoded: Decoded<AnyReplay>): AnyReplay {
  assert(decoded.ok, JSON.stringify(decoded));
  return decoded.value;
}

function errorOf(decoded: Decoded<AnyReplay>): string {
  assert(!decoded.ok, "Expected a refusal");
  return decoded.error;
}

function ending(replay: AnyReplay, maxSteps?: number): { game: Game | null; pauses: number } {
  const playing = playToEnd(replay, { maxSteps });
  for (let pauses = 0;; pauses++) {
    const { done, value } = playing.next();
    if (done) return { game: value, pauses };
  }
}

describe("a Marathon replay", () => {
  // It meets all six twists. Never record it again: if it fails, a change has broken everyone's old replays.
  it("of version 1 still ends as it did when it was recorded", () => {
    const replay = replayOf(decodeAnyReplayFile(keptFile));
    assertEquals(replayOf(decodeAnyReplayLink(keptLink)), replay);
    const { tick, phase, run, players: [{ score }], fruitLeft } = ending(replay).game!;
    assertEquals({ tick, phase, stage: run?.stage, score, fruitLeft }, {
      tick: 41220,
      phase: "lost",
      stage: 8,
      score: 272560,
      fruitLeft: 275,
    });
  });

  // As a file, a link, a link in a file, and stored data.
  it("holds the whole run", () => {
    const daily = new RunRecording(dailyRun("2031-04-09")).toReplay();
    assertEquals(daily.name, "Daily run 2031-04-09");
    for (const replay of [REPLAY, daily]) {
      const link = encodeReplayLink(replay);
      assertMatch(link, /^m1\.[\w.-]+$/);
      assertEquals(replayOf(decodeAnyReplayFile(encodeReplayFile(replay))), replay);
      assertEquals(replayOf(decodeAnyReplayLink(link)), replay);
      assertEquals(replayOf(readAnyReplay(new TextEncoder().encode(`/#replay=${link}\n`))), replay);
      assertEquals(parseRunReplay({ ...replay, name: "Anything" }), replay);
    }
  });

  // Backwards, across stages.
  it("gives back every state, with its stage's level", () => {
    const playback = playbackOf(REPLAY);
    for (let tick = REPLAY.ticks; tick >= 0; tick -= 487) {
      assertEquals(playback.seek(tick), STATES[tick]);
      assertEquals(playback.levelOf(STATES[tick]).rows, recording.marathon.levelOf(STATES[tick]).rows);
    }
  });

  // The first roll is taken back, and made a hold.
  it("can be rewound past a choice", () => {
    const rolled = STATES.find(({ phase }) => phase === "rolling")!.tick;
    const resumed = RunRecording.resume(REPLAY);
    assert(resumed.seek(rolled + 100).run!.twist !== null);
    resumed.record(rolled, ["left"]);
    resumed.record(rolled + 100, []);
    const { stage, twist } = resumed.seek(rolled + 100).run!;
    assertEquals({ stage, twist }, { stage: 2, twist: null });
  });

  // So that no frame makes several mazes.
  it("is prepared a stage at a time at most", () => {
    const playback = playbackOf(REPLAY);
    let slices = 1;
    while (playback.prepare(REPLAY.ticks) < 1) slices++;
    assert(slices >= LAST.run.stage && slices > 1, `${slices} slices`);
  });

  // The messages are Classic's.
  it("is refused when it is damaged, over-long, oversized or newer", () => {
    const ticks = MAX_REPLAY_TICKS + 1;
    const faults = [
      [FILE.slice(0, -20), "damaged"],
      [FILE.replace('"seed":1', '"seed":2'), "damaged"],
      [FILE.replace("waka-marathon", "waka-replay"), "damaged"],
      [encodeReplayFile({ ...REPLAY, keys: [...REPLAY.keys, ...REPLAY.keys] }), "damaged"],
      [encodeReplayFile({ ...REPLAY, ticks, keys: [`${ticks}.`] }), "648000 ticks, or three hours"],
      [encodeReplayFile({ ...REPLAY, run: { seed: 1, date: "2031-04-09" } }), "not that of its date"],
      [FILE.padEnd(MAX_REPLAY_BYTES + 1), "too large"],
      [FILE.replace('"version":1', '"version":2'), "newer version"],
    ];
    for (const [text, message] of faults) assertStringIncludes(errorOf(decodeAnyReplayFile(text)), message);
    const link = encodeReplayLink(REPLAY);
    assertStringIncludes(errorOf(decodeAnyReplayLink(link.slice(0, -20))), "replay link is damaged");
    assertStringIncludes(errorOf(decodeAnyReplayLink(`m2${link.slice(2)}`)), "newer version");
  });

  // Damage never gives a different run.
  it("is unchanged or refused after any damage to the file", () => {
    const short = { ...REPLAY, ticks: 200, keys: ["129.u70."] };
    const survives = fc.property(mangled(encodeReplayFile(short), [...'0179.ur",[]{} ']), (text) => {
      const decoded = decodeAnyReplayFile(text);
      if (decoded.ok) assertEquals(decoded.value, short);
      else assertStringIncludes(decoded.error, "replay");
    });
    fc.assert(survives, { seed: 1, numRuns: 500 });
  });
});

describe("playToEnd", () => {
  // Ticks after the result are not played.
  it("stops at the result, and pauses every 2,000 steps", () => {
    const padded = { ...REPLAY, ticks: REPLAY.ticks + 9000, keys: [`${REPLAY.keys[0]}9000.`] };
    assertEquals(ending(padded), { game: LAST, pauses: Math.floor(LAST.tick / 2000) });
  });

  // One step short.
  it("gives null rather than pass its cap", () => {
    assertEquals(ending(REPLAY, LAST.tick).game, LAST);
    assertEquals(ending(REPLAY, LAST.tick - 1).game, null);
  });

  // An unfinished game ends at its last tick.
  it("plays Classic too", () => {
    const classic = played(200).recording;
    assertEquals(ending(classic.toReplay()).game, classic.seek(200));
  });
});
