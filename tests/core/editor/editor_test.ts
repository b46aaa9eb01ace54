import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { EditError, rename } from "../../../src/core/editor/document.ts";
import { Editor, lineBetween, UNDO_STEPS } from "../../../src/core/editor/editor.ts";
import { blankDocument, fillWithFruit } from "../../../src/core/editor/grid_edits.ts";
import { distanceSquared } from "../../../src/core/waka/mod.ts";
import { drawn, pictureOf } from "./support.ts";

const stateOf = ({ document, canUndo, canRedo }: Editor) => ({
  tiles: pictureOf(document),
  canUndo,
  canRedo,
});

describe("Editor", () => {
  // A fast pointer reports only a few of the cells that it crosses.
  it("draws a stroke without gaps, and undoes it as one step", () => {
    const editor = new Editor(drawn("000000"));
    editor.press("fruit", [0.5, 0.9]);
    editor.drag([2.2, 0]);
    editor.drag([4.9, 0]);
    editor.release();
    editor.drag([5, 0]);
    assertEquals(stateOf(editor), { tiles: "777770", canUndo: true, canRedo: false });
    editor.undo();
    assertEquals(stateOf(editor), { tiles: "000000", canUndo: false, canRedo: true });
    editor.redo();
    assertEquals(stateOf(editor), { tiles: "777770", canUndo: true, canRedo: false });
  });

  // Mirror mode applies to the whole stroke.
  it("draws on both sides while mirroring", () => {
    const editor = new Editor(drawn("000000"));
    editor.mirroring = true;
    editor.press("fruit", [0, 0]);
    editor.drag([1, 0]);
    assertEquals(stateOf(editor), { tiles: "770077", canUndo: true, canRedo: false });
  });

  // Dragging a ghost must not lay a row of ghosts, nor wipe out what it passes over.
  it("carries an actor along with the pointer", () => {
    const editor = new Editor(drawn("7177"));
    editor.press("whim", [0, 0]);
    editor.drag([1, 0]);
    editor.drag([3, 0]);
    assertEquals(pictureOf(editor.document), "717w");
  });

  // A captured pointer can be anywhere, and a canvas of no size gives NaN.
  it("copes with points far outside the grid", () => {
    const editor = new Editor(drawn("000"));
    editor.press("fruit", [NaN, 0]);
    editor.drag([Infinity, 0]);
    assertEquals(pictureOf(editor.document), "777");
  });

  // Neither a cancelled stroke, nor an idle or refused edit, costs the player their redo.
  it("records no step when nothing changed", () => {
    const editor = new Editor(drawn("00"));
    editor.press("fruit", [0, 0]);
    editor.undo();
    editor.press("wall", [1, 0]);
    editor.cancel();
    editor.apply((document) => rename(document, "Test"));
    assertThrows(() => editor.apply(fillWithFruit), EditError);
    assertEquals(stateOf(editor), { tiles: "00", canUndo: false, canRedo: true });
  });

  // History is a line, not a tree.
  it("forgets what was undone once something new is drawn", () => {
    const editor = new Editor(drawn("00"));
    editor.press("fruit", [0, 0]);
    editor.undo();
    editor.press("soda", [1, 0]);
    editor.redo();
    assertEquals(stateOf(editor), { tiles: "09", canUndo: true, canRedo: false });
  });

  // Memory stays bounded in a long sitting.
  it("keeps only the latest steps", () => {
    const editor = new Editor();
    for (let step = 1; step <= UNDO_STEPS + 5; step++) {
      editor.apply((document) => rename(document, `${step}`));
    }
    for (let step = 0; step < 2 * UNDO_STEPS; step++) editor.undo();
    assertEquals(editor.document, rename(blankDocument(), "5"));
  });
});

describe("lineBetween", () => {
  // A diagonal step would leave a corridor that Waka cannot walk.
  it("joins any two cells side to side, close to the true line", async () => {
    const cell = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -20, max: 20 }));
    await fc.assert(
      fc.property(cell, cell, (from, to) => {
        const line = lineBetween(from, to);
        assertEquals({ from: line[0], to: line.at(-1) }, { from, to });
        assert(line.slice(1).every((next, index) => distanceSquared(next, line[index]) === 1));
        const area = ([x, y]: readonly number[]) =>
          (x - from[0]) * (to[1] - from[1]) - (y - from[1]) * (to[0] - from[0]);
        assert(line.every((at) => area(at) ** 2 <= distanceSquared(from, to)));
      }),
      { seed: 1 },
    );
  });
});
