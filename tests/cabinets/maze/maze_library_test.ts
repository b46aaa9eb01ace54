import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { mazeId } from "../../../src/cabinets/maze/maze_library.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { fill } from "../../engine/storage/fixtures.ts";
import { FakeHost } from "../../support/cabinet.ts";

const { source } = BUILT_IN_MAZES[0];

describe("the maze library", () => {
  // The day's maze follows ours, and saving the same maze twice keeps one.
  it("lists ours, the day's and the player's own", () => {
    const { mazes } = new FakeHost();
    for (const name of ["Mine", "Mine", "Also mine"]) mazes.save({ name, source });
    const names = () => mazes.list().slice(BUILT_IN_MAZES.length).map(({ name }) => name);
    assertEquals(names(), ["Daily 2031-04-09", "Also mine", "Mine"]);
    mazes.remove({ name: "Mine", source });
    assertEquals(names(), ["Daily 2031-04-09", "Also mine"]);
  });

  // The second save is as honest as the first, and the one after room is made really stores the maze.
  it("says on every save whether the maze will outlast the visit", () => {
    const { mazes, storage } = new FakeHost();
    const maze = { name: "Mine", source };
    const makeRoom = fill(storage);
    const whileFull = [mazes.save(maze), mazes.save(maze)];
    makeRoom();
    const withRoom = mazes.save(maze);
    fill(storage);
    assertEquals({ whileFull, withRoom, fullAgain: mazes.save(maze), stored: storage.length }, {
      whileFull: [false, false],
      withRoom: true,
      fullAgain: true,
      stored: 1,
    });
  });

  // An export may have been edited by hand. Such a maze is listed once, is not written over, and can be deleted.
  it("handles a maze whose key is not its hash", () => {
    const { mazes, store } = new FakeHost();
    const odd = { name: "Odd", source };
    const other = { name: "Other", source };
    for (const id of ["x", mazeId(other)]) store.set(`maze/${id}`, JSON.stringify({ version: 1, data: odd }));
    mazes.save(other);
    assertEquals(mazes.own().map(({ name }) => name), ["Odd", "Other"]);
    mazes.remove(odd);
    assertEquals(mazes.own().map(({ name }) => name), ["Other"]);
  });
});
