import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  documentOf,
  EditError,
  type MazeDocument,
  problemsOf,
  sourceOf,
} from "../../../src/core/editor/document.ts";
import { blankDocument, clear, fillWithFruit, mirror, resize } from "../../../src/core/editor/grid_edits.ts";
import { sizeOf } from "../../../src/core/editor/tiles.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { drawn, pictureOf } from "./support.ts";

describe("blankDocument and clear", () => {
  // A newcomer presses Fill and can play at once.
  it("start from a standard room that only lacks fruit", () => {
    const blank = blankDocument();
    assertEquals(sourceOf(blank).rows.map((row) => row[0]).join(""), `0006${"2".repeat(29)}400`);
    assertEquals(problemsOf(blank).map(({ kind }) => kind), ["noFruit"]);
    assertEquals(problemsOf(fillWithFruit(blank)), []);
  });

  // Clearing is about the cells alone, and even a one-row import becomes a room.
  it("keep the name and size, or the least size with a floor", () => {
    assertEquals(clear(drawn("77777 7c7m7 77777")), drawn("61115 20p02 41113"));
    assertEquals(clear(drawn("p7")), drawn("615 2p2 413"));
  });
});

describe("resize", () => {
  // What was drawn stays put, and the new floor has a rim.
  it("grows to the right and downwards", () => {
    assertEquals(resize(drawn("61115 2p272 41113"), { width: 7, height: 3 }).tiles[1], "2p27202");
    assertEquals(sizeOf(resize(blankDocument(), { width: 100, height: 100 }).tiles), {
      width: 100,
      height: 100,
    });
  });

  // A start is worth more than the fruit that it lands on.
  it("moves a start that is cropped off to the nearest floor", () => {
    assertEquals(pictureOf(resize(drawn("61115 277p2 41113"), { width: 3, height: 3 })), "615 2p2 413");
  });

  // Larger or smaller, it is the room that clearing would leave, with no wall through it.
  it("keeps a blank maze one room with a rim", () => {
    const walls = ({ tiles }: MazeDocument) => tiles.map((line) => line.replace("p", "0"));
    for (const [width, height] of [[27, 36], [28, 35], [10, 10], [40, 20], [29, 37], [3, 3]]) {
      const resized = resize(blankDocument(), { width, height });
      assertEquals(walls(resized), walls(clear(resized)), `${width}x${height}`);
      assertEquals(resize(resized, { width: 28, height: 36 }).tiles[3], blankDocument().tiles[3]);
    }
  });

  // The rim moves in with the edge, and its gaps stay gaps.
  it("keeps the rim of a maze that it crops", () => {
    const maze = drawn("6111115 2p72772 7777777 2777772 4111113");
    const { tiles } = resize(maze, { width: 6, height: 4 });
    assertEquals(tiles.map((line) => line.replace(/[1-6]/g, "#")), ["######", "#p7#7#", "777777", "######"]);
  });

  // Cropping can open an edge, and a tunnel from there must not lead into a block.
  it("walls off the inside of a block opposite a new open edge", () => {
    assertEquals(resize(drawn("#6111 #2p77 #4111"), { width: 4, height: 3 }).tiles[1], "12p7");
  });

  // The limits are stated.
  it("refuses a size out of range", () => {
    for (const [width, height] of [[2, 9], [9, 101], [9.5, 9], [9, NaN]]) {
      assertThrows(() => resize(drawn("p7"), { width, height }), EditError, "from 3 to 100");
    }
  });
});

describe("mirror", () => {
  // Corners are flipped, and the halves' lines meet in the middle.
  it("copies the left half to the right", () => {
    assertEquals(pictureOf(mirror(drawn("615000 282000 413000"))), "615615 282282 413413");
    assertEquals(pictureOf(mirror(drawn("61500 27200 41300"))), "61115 27272 41113");
  });

  // Nobody is doubled, and a start that the copy would bury steps aside.
  it("copies no start or ghost, and loses no start", () => {
    assertEquals(pictureOf(mirror(drawn("pc7w77"))), "pc7w00");
    assertEquals(pictureOf(mirror(drawn("17777p"))), "2777p2");
  });

  // Only the can, which has no twin, makes the main maze lopsided.
  it("changes nothing that is already symmetrical", () => {
    const main = documentOf(BUILT_IN_MAZES[0]);
    assertEquals(pictureOf(mirror(main)), pictureOf(main).replace("97", "99"));
  });
});

describe("fillWithFruit", () => {
  // Shut rooms stay as they are, and so does all that was placed.
  it("fills only the empty cells that Waka can reach", () => {
    assertEquals(pictureOf(fillWithFruit(drawn("0p9c0207#"))), "7p9c7207#");
  });

  // Tunnels count as a way there.
  it("follows tunnels when they are on", () => {
    const document = drawn("p20");
    assertEquals(
      pictureOf(fillWithFruit({ ...document, settings: { ...document.settings, tunnels: true } })),
      "p27",
    );
  });

  // Without him there is no telling corridors from the outside.
  it("asks for Waka's start", () => {
    assertThrows(() => fillWithFruit(drawn("000")), EditError, "Place Waka first");
  });
});
