import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ghostGame } from "../../../src/cabinets/ghost/game.ts";
import { MazeMatch } from "../../../src/cabinets/maze/match.ts";
import { GHOSTS } from "../../../src/core/waka/ghost_table.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { COLOUR } from "../../../src/engine/draw/palette.ts";
import { FakeHost, painted, pressKey } from "../../support/cabinet.ts";
import { verticesOf } from "../../support/vertices.ts";
import { mazeOf, seated, texts, untilPhase, WIN } from "../maze/support.ts";

describe("Be the Ghost", () => {
  // A new cabinet on the same storage is a reload.
  it("remembers the ghost and the level", () => {
    const { cabinet, host } = seated(ghostGame);
    for (const key of ["g", "l"]) pressKey(cabinet, key);
    const reloaded = seated(ghostGame, new FakeHost(host.storage)).cabinet;
    assertStringIncludes(reloaded.scene.speech(), "Ghost: ambusher. Waka: hard.");
  });

  // The player picks among the ghosts, so the panel must lie below every one of them.
  it("shows every ghost on its title", () => {
    for (const maze of BUILT_IN_MAZES) {
      const { cabinet } = seated(ghostGame);
      cabinet.open!({ maze, start: false });
      const vertices = verticesOf(painted(cabinet.scene));
      const panelAt = vertices.findIndex(({ colour }) => colour === COLOUR.panel);
      const ghosts = vertices.slice(0, panelAt).filter(({ colour }) =>
        Object.values(GHOSTS).some((ghost) => ghost.colour === colour)
      );
      assert(ghosts.length > 0 && ghosts.every(({ y }) => y < vertices[panelAt].y), maze.name);
    }
  });

  // The ghost's result is the reverse of Waka's, with its own score and table.
  it("is won by catching Waka", () => {
    const { cabinet, host } = seated(ghostGame);
    cabinet.open!({ maze: mazeOf(".#g__p", { lives: 1 }), start: true });
    untilPhase(cabinet, "won");
    assert(texts(cabinet).includes("YOU WIN") && texts(cabinet).includes("WAKA IS OUT OF LIVES"));
    const scores = host.scores.best().map(({ title, score }) => ({ title, score }));
    assertEquals(scores, [{ title: "Test ghost v normal", score: 1010 }]);
  });

  // Each setting steps on with its own key.
  it("offers each ghost, each level and a second person", () => {
    const { cabinet } = seated(ghostGame);
    for (const key of ["g", "l", "l"]) pressKey(cabinet, key);
    assertStringIncludes(cabinet.scene.speech(), "Ghost: ambusher. Waka: player 2.");
  });

  // The arrows steer the ghost and WASD steers Waka.
  it("gives each of two people their own seat", () => {
    const match = MazeMatch.start(BUILT_IN_MAZES[0], { mode: "ghost", ghost: 0, waka: "human" }, 1);
    match.steer({ stick: 0, dir: "up", repeat: false });
    match.steer({ stick: 1, dir: "down", repeat: false });
    match.advance();
    const { haunt, players } = match.game;
    assertEquals({ ghost: haunt?.wanted, waka: players[0].wanted }, { ghost: "up", waka: "down" });
  });

  // There is nobody to be.
  it("refuses a maze with no ghost", () => {
    const { cabinet } = seated(ghostGame);
    cabinet.open!({ maze: WIN, start: true });
    pressKey(cabinet, "Enter");
    assertEquals(cabinet.dataset().held, "title");
    assert(texts(cabinet).includes("THIS MAZE HAS NO GHOST"));
  });
});
