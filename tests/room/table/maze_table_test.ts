import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Box3, Ray, type Triangle, Vector3 } from "three";
import { MazeView } from "../../../src/cabinets/maze/mod.ts";
import { DIRECTIONS, stepX, stepY, times } from "../../../src/core/shared/mod.ts";
import {
  type Game,
  GHOST_KINDS,
  GHOSTS,
  type Level,
  Marathon,
  newGame,
  PHASE_TICKS,
} from "../../../src/core/waka/mod.ts";
import { COLOUR, type Painter } from "../../../src/engine/draw/mod.ts";
import { MazeTable } from "../../../src/room/table/mod.ts";
import { BLENDED, SOLID } from "../../../src/room/table/shaders.ts";
import { CASE, TO_ROOM, TO_TABLE } from "../../../src/room/table/space.ts";
import { MAZE_LOOKS } from "../../../src/web/table/table_presenter.ts";
import { field, MAIN } from "../../core/waka/bot/mazes.ts";
import { centre, levelOf, run, started, withGhost, withPlayer } from "../../support/waka.ts";
import { ATLAS, FRAME, meshesOf, tableOf, trianglesOf } from "./support.ts";

const PUPIL = 0x10103c;
const TINY = levelOf("61111115 2p.caiw2 2g9.8.m2 41111113");
/** The largest maze: corridors between long walls. */
const LARGEST = levelOf(
  times(100, (row) => row % 2 ? (row === 1 ? "pcaiw" : ".....").padEnd(100, ".") : `.${"#".repeat(99)}`).join(
    " ",
  ),
);

const cornersOf = (triangles: readonly Triangle[]) => triangles.flatMap(({ a, b, c }) => [a, b, c]);
const boundsOf = (triangles: readonly Triangle[]) => new Box3().setFromPoints(cornersOf(triangles));
const modelsOf = (table: MazeTable, colour?: number) =>
  trianglesOf(table, "solid", SOLID.model).filter((triangle) =>
    colour === undefined || triangle.colour === colour
  );
const quadsOf = (table: MazeTable, kind: number) => trianglesOf(table, "blended", kind).length / 2;

/** How many of the actors' corners a wall hides from the player's camera. */
function hiddenCorners(level: Level, game: Game): number {
  const table = tableOf(level, game);
  const eye = new Vector3().copy(FRAME.eye).applyMatrix4(TO_TABLE);
  const walls = trianglesOf(table, "solid", SOLID.wall);
  const { max: { y: wallHeight } } = boundsOf(walls);
  const colours = [COLOUR.waka, ...game.ghosts.map(({ kind }) => GHOSTS[kind].colour)];
  // The back of a ghost's hem is behind its own body.
  const low = cornersOf(
    modelsOf(table).filter((triangle) =>
      colours.includes(triangle.colour) && triangle.isFrontFacing(triangle.a.clone().sub(eye))
    ),
  )
    .filter(({ y }) => y < wallHeight);
  return low.filter((corner) => {
    const ray = new Ray(corner).lookAt(eye);
    return walls.some(({ a, b, c }) => ray.intersectTriangle(a, b, c, false, new Vector3()));
  }).length;
}

describe("the maze table", () => {
  // The limits of a map file: the most cells, the most ghosts, and one so small that it is drawn at its largest.
  it("holds any maze under its glass, in two meshes", () => {
    for (const level of [TINY, LARGEST, field(100, 256)]) {
      const table = tableOf(level, started(level));
      const { min, max } = boundsOf([...modelsOf(table), ...trianglesOf(table, "solid", SOLID.wall)]);
      assertEquals({
        meshes: table.object.children.length,
        fits: min.y >= 0 && max.y < CASE.height && min.x > 0 && max.x < 448 && min.z > 0 && max.z < 576,
        fruit: quadsOf(table, BLENDED.orb),
      }, { meshes: 2, fits: true, fruit: started(level).fruitLeft });
    }
  });

  // The far corners are seen at the lowest slant. The last case is inside a wall, and shows that the check can fail.
  it("lets no wall hide an actor", () => {
    const hiddenAt = (column: number, row: number, by = 0) => {
      const { x, y } = centre(column, row);
      return hiddenCorners(
        MAIN,
        withGhost(withPlayer(started(MAIN), { x, y: y + by }), { x, y: y + by, dir: "left" }),
      );
    };
    assertEquals({
      far: [1, 3, 26].map((column) => hiddenAt(column, 4)),
      tiny: hiddenCorners(TINY, started(TINY)),
      largest: hiddenCorners(LARGEST, started(LARGEST)),
      inWall: hiddenAt(3, 4, 12) > 0,
    }, { far: [0, 0, 0], tiny: 0, largest: 0, inWall: true });
  });

  // As the player sees it: the pupils' middle moves from the whites' in the direction of travel.
  it("has a ghost's eyes look where it goes", () => {
    const level = levelOf("p___.___ ____g___ ________");
    const down = new Vector3(0, -Math.cos(0.98), Math.sin(0.98));
    for (const dir of DIRECTIONS) {
      const table = tableOf(level, withGhost(started(level), { dir }));
      const middleOf = (colour: number) =>
        boundsOf(modelsOf(table, colour).filter(({ a }) => a.x > 150)).getCenter(new Vector3());
      const gaze = middleOf(PUPIL).sub(middleOf(COLOUR.white));
      assert(gaze.x * stepX(dir) + gaze.dot(down) * stepY(dir) > 1, `looks ${dir}`);
    }
  });

  // Colour alone must not tell them apart.
  it("gives each kind of ghost a shape of its own", () => {
    const table = tableOf(TINY, started(TINY));
    const shapes = GHOST_KINDS.map((kind) => {
      const body = modelsOf(table, GHOSTS[kind].colour);
      return `${body.length} ${Math.round(boundsOf(body).max.y)}`;
    });
    assertEquals(new Set(shapes).size, GHOST_KINDS.length, `${shapes}`);
  });

  // A frightened ghost turns blue, a can then makes it vanish, and only a Marathon leaves the eyes of an eaten one.
  it("shows fright, invisibility and eyes", () => {
    const marathon = new Marathon({ seed: 1 });
    const level = levelOf("p_.__c8");
    const frightened = { ...started(level), frightTicks: 300 };
    const coloursOf = (table: MazeTable) =>
      [GHOSTS.chaser.colour, COLOUR.frightened].filter((colour) => modelsOf(table, colour).length > 0);
    const eaten = {
      ...marathon.start,
      ghosts: [{ ...marathon.start.ghosts[0], kind: "plain" as const, present: false }],
    };
    const eyes = tableOf(marathon.levelOf(eaten), eaten);
    assertEquals({
      frightened: coloursOf(tableOf(level, frightened)),
      invisible: coloursOf(tableOf(level, { ...frightened, invisibleTicks: 300 })),
      body: modelsOf(eyes, GHOSTS.plain.colour).length,
      pupils: modelsOf(eyes, PUPIL).length >
        modelsOf(tableOf(marathon.levelOf(eaten), { ...eaten, ghosts: [] }), PUPIL).length,
    }, { frightened: [COLOUR.frightened], invisible: [], body: 0, pupils: true });
  });

  // He has gone by the time that the sparks fly.
  it("shrinks a caught Waka away", () => {
    const level = levelOf("p_.__c");
    const caught = withGhost({ ...started(level), phase: "caught" }, centre(0, 0));
    const at = (share: number) =>
      tableOf(level, { ...caught, phaseAge: Math.round(share * PHASE_TICKS.caught) });
    const width = (share: number) => boundsOf(modelsOf(at(share), COLOUR.waka)).getSize(new Vector3()).x;
    assertEquals({
      shrinks: width(0.6) < 0.6 * width(0.1),
      gone: width(0.9),
      sparks: quadsOf(at(0.9), BLENDED.orb) > 5,
    }, { shrinks: true, gone: 0, sparks: true });
  });

  // Walls and fruit are kept from picture to picture, so they must still follow the game. A score screen has neither actors nor fruit.
  it("follows a game, and clears the maze for another screen", () => {
    const table = new MazeTable(ATLAS, MAZE_LOOKS);
    const view = new MazeView(MAIN);
    const first = started(MAIN);
    const later = run(MAIN, first, 60, ["left"]);
    const fruit = [first, later, later, null, later].map((game) => {
      table.show((painter) => game ? view.paint(painter, game) : painter.text("SCORES", 0, 0), FRAME);
      return game === null && modelsOf(table).length > 0 ? NaN : quadsOf(table, BLENDED.orb);
    });
    assert(later.fruitLeft < first.fruitLeft, "some fruit was eaten");
    assertEquals(fruit, [first.fruitLeft, later.fruitLeft, later.fruitLeft, 0, later.fruitLeft]);
  });

  // The coach's marks go under the actors, and DEBUG's lines and the cards over them, except from the corridor.
  it("sorts what is painted into floor and overlay", () => {
    const view = Object.assign(new MazeView(MAIN), { debug: true });
    const paint = (painter: Painter) =>
      view.paint(painter, started(MAIN), () => {
        painter.rect(0, 0, 9, 9, COLOUR.red);
        painter.sink!.stand(100, () => painter.sprite("disc", 100, 100, 20, COLOUR.pink));
      });
    const table = new MazeTable(ATLAS, MAZE_LOOKS);
    const counts = [0, 1].map((corridor) => {
      table.show(paint, { ...FRAME, corridor });
      return [quadsOf(table, BLENDED.floorSprite), quadsOf(table, BLENDED.overlay)];
    });
    const rises = trianglesOf(table, "blended", BLENDED.floorSprite).map(({ a, c }) => a.y > c.y);
    assertEquals({ counts, rises }, {
      counts: [[2, 2 * MAIN.ghosts.length], [2, 0]],
      rises: [false, false, true, true],
    });
  });

  // Lights out is a circle round Waka, six cells wide, and it must not outlast its stage.
  it("darkens the maze beyond sight", () => {
    const marathon = new Marathon({ seed: 1 });
    const game: Game = { ...marathon.start, phase: "playing" };
    const lit = marathon.levelOf(marathon.start);
    const table = tableOf({ ...lit, rules: { ...lit.rules!, sightCells: 6 } }, game);
    const sight = meshesOf(table).solid.material.uniforms.sight.value;
    assertEquals(sight.toArray(), [game.players[0].x, game.players[0].y, 1 / 96]);
    table.show(() => {}, FRAME);
    assertEquals(sight.z, 0);
  });

  // Software rendering pays for every triangle, however small.
  it("has a fraction of the triangles from afar", () => {
    const count = (near: boolean) =>
      Object.values(meshesOf(tableOf(MAIN, newGame(MAIN), { near }))).reduce(
        (sum, { geometry }) => sum + geometry.drawRange.count / 3,
        0,
      );
    assert(
      count(false) < 4000 && 3 * count(false) < count(true),
      `${count(false)} from afar, ${count(true)} close up`,
    );
  });

  // A ray counts only from above, and only on the picture.
  it("says which pixel a ray points at", () => {
    const table = tableOf(MAIN, started(MAIN));
    const from = (x: number, y: number, z: number, up: number) =>
      table.point(new Ray(new Vector3(x, y, z).applyMatrix4(TO_ROOM), new Vector3(0, up, 0)));
    const { x, y, metres } = from(100, 508, 200, -1)!;
    assertEquals({
      hit: [x, y, metres].map((value) => value.toFixed(3)),
      beside: from(-5, 500, 200, -1),
      below: from(100, -200, 200, 1),
    }, { hit: ["100.000", "200.000", "1.000"], beside: null, below: null });
  });
});
