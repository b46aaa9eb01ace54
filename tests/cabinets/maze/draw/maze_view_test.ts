import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Board } from "../../../../src/cabinets/maze/draw/board.ts";
import { paintHud } from "../../../../src/cabinets/maze/draw/hud.ts";
import { MazeView } from "../../../../src/cabinets/maze/draw/maze_view.ts";
import type { Game } from "../../../../src/core/waka/game.ts";
import { buildLevel, type Level } from "../../../../src/core/waka/level.ts";
import { BUILT_IN_MAZES } from "../../../../src/core/waka/mazes/built_in.ts";
import { step } from "../../../../src/core/waka/step.ts";
import { QUAD_FLOATS } from "../../../../src/engine/draw/painter.ts";
import { COLOUR } from "../../../../src/engine/draw/palette.ts";
import { FakePainter, painted } from "../../../support/cabinet.ts";
import { verticesOf } from "../../../support/vertices.ts";
import { levelOf, started } from "../../../support/waka.ts";

const level = buildLevel(BUILT_IN_MAZES[0].source);

function picture(changes: Partial<Game>, shown: Level = level, debug = false) {
  const view = Object.assign(new MazeView(shown), { debug });
  return painted({ paint: (painter) => view.paint(painter, { ...started(shown), ...changes }) });
}

const count = ({ sprites }: FakePainter, pattern: RegExp) =>
  sprites.filter((name) => pattern.test(name)).length;

describe("the maze's picture", () => {
  // Frame 3 is the open mouth and frame 0 the closed one.
  it("swaps Waka's mouth every 8 ticks", () => {
    const mouths = [0, 7, 8, 15, 16].map((tick) =>
      picture({ tick }).sprites.find((name) => name.startsWith("waka"))
    );
    assertEquals(mouths, ["waka3", "waka3", "waka0", "waka0", "waka3"]);
  });

  // Colour alone must not tell the ghosts apart, and frightened ones all look the same.
  it("gives each ghost a shape of its own until it is frightened", () => {
    assertEquals(count(picture({}), /^(chaser|ambusher|ignorant|whim)/), 4);
    assertEquals(count(picture({ frightTicks: 300 }), /^frightened/), 4);
  });

  // These two start in neighbouring cells, 16 px apart, and each is 22 px wide.
  it("draws the Chaser and the Ambusher apart at Arcade's start", () => {
    const vertices = verticesOf(picture({}));
    const leftOf = (wanted: number) => vertices.findLast(({ colour }) => colour === wanted)!.x;
    assert(leftOf(COLOUR.pink) - leftOf(COLOUR.red) > 22);
  });

  // The blink starts two seconds from the end, and stays under three flashes a second.
  it("blinks frightened ghosts twice a second at the end", () => {
    const isPale = (frightTicks: number) =>
      !verticesOf(picture({ frightTicks })).some(({ colour }) => colour === COLOUR.frightened);
    const flashes = Array.from({ length: 200 }, (_, at) => 200 - at).filter((ticks) =>
      isPale(ticks) && !isPale(ticks + 1)
    );
    assertEquals(flashes, [120, 90, 60, 30]);
  });

  // At double speed the blink would pass three flashes a second.
  it("does not blink in a rewind or a fast replay", () => {
    const view = Object.assign(new MazeView(level), { hurried: true });
    for (const frightTicks of [120, 105, 90]) {
      const shown = painted({ paint: (painter) => view.paint(painter, { ...started(level), frightTicks }) });
      assert(!verticesOf(shown).some(({ colour }) => colour === COLOUR.frightened));
    }
  });

  // Nothing of them is drawn until the can's last second, but the ghost player's marker stays.
  it("hides ghosts after a can, and fades them in", () => {
    const haunt = { chosen: 0, ghost: 0, wanted: null, score: 0 };
    const hidden = picture({ frightTicks: 99, invisibleTicks: 60, haunt });
    assertEquals({ ghosts: count(hidden, /^(frightened|fear)/), marker: count(hidden, /^(ring|arrow)/) }, {
      ghosts: 0,
      marker: 2,
    });
    const fading = verticesOf(picture({ frightTicks: 200, invisibleTicks: 15 }));
    assertEquals(fading.find(({ colour }) => colour === COLOUR.frightened)?.alpha, 0.75);
  });

  // Pale blue digits cannot be read on yellow.
  it("floats a ghost's points clear above Waka", () => {
    const view = new MazeView(level);
    const start = started(level);
    const [{ x, y }] = start.players;
    const game = { ...start, ghosts: [{ ...start.ghosts[0], x, y, present: false }] };
    view.notice(game, [{ type: "ateGhost", seat: 0, ghost: 0, points: 200 }]);
    const digits = verticesOf(painted({ paint: (painter) => view.paint(painter, game) }))
      .filter(({ colour }) => colour === COLOUR.cyan);
    assertEquals(digits.map((vertex) => vertex.y < y - 10), Array(3 * 4).fill(true));
  });

  // A frightened ghost has no target.
  it("draws a DEBUG line for each hunting ghost", () => {
    const lines = (frightTicks: number, debug: boolean) =>
      count(picture({ frightTicks }, level, debug), /^bar$/);
    assertEquals({ off: lines(0, false), on: lines(0, true), frightened: lines(9, true) }, {
      off: 0,
      on: 4,
      frightened: 0,
    });
  });

  for (const [width, height] of [[100, 100], [100, 3], [3, 100], [28, 36], [4, 3]]) {
    // Walls reach all four edges of these grids, and must stay below the score and above the lives.
    it(`fits a ${width} × ${height} maze whole, clear of score and lives`, () => {
      const rows = Array.from({ length: height }, () => "#".repeat(width));
      rows[1] = "p.".padEnd(width, "#");
      const walls = verticesOf(picture({}, levelOf(rows.join(" ")))).filter(({ colour }) =>
        colour === COLOUR.wall || colour === COLOUR.thinWall
      );
      assertEquals(walls.length, 4 * (width * height - 2));
      assert(walls.every(({ x, y }) => x >= 0 && x <= 448 && y >= 48 && y <= 544));
    });
  }

  // Two cells must agree on the pixel where they meet, or a hairline shows.
  it("leaves no gap in a wall at any size", () => {
    const board = new Board(["1".repeat(28)], { x: 56, y: 0, width: 336, height: 100 });
    const painter = new FakePainter();
    for (let heightPx = 200; heightPx < 1500; heightPx++) {
      painter.begin(heightPx);
      board.paintWalls(painter);
      const xs = verticesOf(painter).map(({ x }) => x);
      for (let quad = 1; quad < 28; quad++) {
        assertAlmostEquals(xs[4 * quad], xs[4 * quad - 1], 0.01, `at ${heightPx} px`);
      }
    }
  });

  // A painter reuses walls and fruit between pictures. Each picture must equal a fresh painter's, at any size.
  it("is the same when its layers are reused", () => {
    const view = new MazeView(level);
    const reused = new FakePainter();
    let game = started(level);
    let saved = 0;
    for (let tick = 0; tick < 60; tick++, game = step(level, game, [])) {
      const fresh = new FakePainter();
      for (const painter of [reused, fresh]) {
        painter.begin(tick < 40 ? 576 : 720);
        if (tick === 20) painter.rect(0, 0, 9, 9, COLOUR.red);
        view.paint(painter, game);
      }
      const used = ({ vertices, quads }: FakePainter) => vertices.subarray(0, quads * QUAD_FLOATS);
      assertEquals(used(reused), used(fresh));
      saved += reused.unchanged / reused.quads;
    }
    assert(saved > 45, `${saved} pictures' worth was reused`);
  });

  // 999 lives cannot each have a picture.
  it("shows lives as Wakas, and many as a number", () => {
    const hud = (lives: number) =>
      painted({ paint: (painter) => paintHud(painter, { ...started(level), lives }, "") });
    assertEquals({ few: count(hud(3), /^waka/), many: count(hud(999), /^waka/) }, { few: 3, many: 1 });
    assert(hud(999).texts.includes("x999"));
  });
});
