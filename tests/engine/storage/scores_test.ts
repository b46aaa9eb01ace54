import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { tableFor } from "../../../src/cabinets/maze/high_scores.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { FakeHost, FakeStorage } from "../../support/cabinet.ts";
import { scoreOf } from "./fixtures.ts";

const { source } = BUILT_IN_MAZES[0];

describe("high scores", () => {
  // A table keeps its best ten, the earlier of two equal scores first, and never costs another table a place.
  it("keep the best ten of each table", () => {
    const { scores, storage } = new FakeHost();
    scores.enter("other", scoreOf(1, "u"));
    const places = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 5, 55].map((score) =>
      scores.enter(`s${score}`, scoreOf(score))
    );
    assertEquals(places.slice(-3), [1, null, 6]);
    assertEquals(scores.enter("tie", { ...scoreOf(100), time: 999 }), 2);
    assertEquals(scores.enter("nothing", scoreOf(0, "v")), null);
    assertEquals({
      lowest: scores.best("t").at(-1)?.score,
      inOther: scores.best("u").length,
      stored: storage.length,
    }, { lowest: 30, inOther: 1, stored: 11 });
  });

  // Each tab loaded its list before the other wrote.
  it("lose nothing between two tabs", () => {
    const storage = new FakeStorage();
    const left = new FakeHost(storage).scores;
    const right = new FakeHost(storage).scores;
    left.enter("a", scoreOf(10));
    right.enter("b", scoreOf(20));
    left.sign("a", "ADA");
    assertEquals(new FakeHost(storage).scores.best().map(({ initials, score }) => ({ initials, score })), [{
      initials: "---",
      score: 20,
    }, { initials: "ADA", score: 10 }]);
  });

  // Stored scores find their table by this key, so it must never change; any setting gives another.
  it("have a lasting table for each maze and its settings", () => {
    const tiny = { rows: ["p7"], settings: { ...source.settings } };
    assertEquals(tableFor(tiny, "pair"), "oto5wd pair");
    assert(tableFor({ ...tiny, settings: { ...tiny.settings, lives: 4 } }, "") !== tableFor(tiny, ""));
  });
});
