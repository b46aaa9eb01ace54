import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Mood, musicOf } from "../../../src/cabinets/marathon/music.ts";
import { times } from "../../../src/core/shared/mod.ts";

function played(mood: Partial<Mood>) {
  const { stepSeconds, notesAt } = musicOf({ stage: 1, frightened: false, hurried: false, ...mood });
  return { stepSeconds, notes: times(128, notesAt).flat() };
}

describe("Marathon's music", () => {
  // Up to stage 13 each stage is faster than the last, and has at least as many notes.
  it("tightens with the stage", () => {
    for (let stage = 2; stage <= 13; stage++) {
      const before = played({ stage: stage - 1 });
      const now = played({ stage });
      assert(now.stepSeconds < before.stepSeconds && now.notes.length >= before.notes.length, `${stage}`);
    }
    assert(played({ stage: 9 }).notes.length > 2 * played({}).notes.length);
    assertEquals(played({ stage: 60 }), played({ stage: 17 }));
  });

  // The Chaser's hurry speeds it up, and fright takes the melody away.
  it("follows the game", () => {
    assert(played({ hurried: true }).stepSeconds < played({}).stepSeconds);
    assertEquals(played({ frightened: true }).notes.filter(({ wave }) => wave === "square"), []);
  });
});
