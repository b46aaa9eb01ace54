import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Sequencer } from "../../../src/engine/audio/sequencer.ts";
import { type Music, sweep } from "../../../src/engine/audio/sounds.ts";

/** One note a step, whose pitch is the step's number. */
const SCALE: Music = {
  name: "scale",
  stepSeconds: 0.25,
  notesAt: (step) => [sweep("sine", step, step, 0.1, 1)],
};

/** What is heard when the sequencer is asked at these times. */
function heard(frames: readonly number[], sequencer = new Sequencer()) {
  return frames.flatMap((now) =>
    sequencer.due(SCALE, now).map(({ fromHz, startSeconds }) => ({ step: fromHz, at: now + startSeconds }))
  );
}

describe("Sequencer", () => {
  // Each step sounds once and on its beat, however uneven the frames are.
  it("keeps time", () => {
    assertEquals(heard([0, 0.0625, 0.1875, 0.21875, 0.4375]), [
      { step: 0, at: 0 },
      { step: 1, at: 0.25 },
      { step: 2, at: 0.5 },
    ]);
  });

  // After a long frame the tune goes on, with no pile of missed notes.
  it("does not catch up", () => {
    assertEquals(heard([0, 5]), [{ step: 0, at: 0 }, { step: 1, at: 5 }]);
  });

  // Silence plays nothing, and the tune then starts from its top.
  it("starts again after silence", () => {
    const sequencer = new Sequencer();
    heard([0, 0.25], sequencer);
    assertEquals(sequencer.due(null, 1), []);
    assertEquals(heard([2], sequencer), [{ step: 0, at: 2 }]);
  });
});
