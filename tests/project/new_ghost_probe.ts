// Run by new_ghost_test.ts inside a copy of the project. It plays the map in its argument, and prints what
// each part of the game shows, as JSON.
import editor from "../../src/cabinets/editor/mod.ts";
import waka from "../../src/cabinets/waka/mod.ts";
import { buildLevel, type Cell, cellOf, DEFAULT_SETTINGS, readMapText } from "../../src/core/waka/mod.ts";
import { Brush } from "../../src/engine/draw/mod.ts";
import type { CabinetGame } from "../../src/engine/scenes/mod.ts";
import type { Picture } from "../../src/room/art/atlas.ts";
import { addPosters } from "../../src/room/art/posters.ts";
import type { RoomBuilder } from "../../src/room/geometry/room_builder.ts";
import { DECOR } from "../../src/web/floor_plan.ts";
import { FakeHost, painted } from "../support/cabinet.ts";
import { run, started } from "../support/waka.ts";

interface Shown {
  texts: string[];
  sprites: string[];
}

/** What the probe prints. */
export interface GhostReport {
  kinds: string[];
  warnings: string[];
  advice: string;
  /** Where the first ghost is after 32 ticks in each mode. */
  cells: { scatter: Cell; chase: Cell };
  editor: Shown;
  title: Shown;
  /** The texts and SVG paths on each poster. */
  posters: string[][];
}

/** An object that accepts any method call, and passes its arguments to `onCall`. */
function spy<T>(onCall: (args: unknown[]) => void): T {
  const method = (...args: unknown[]) => {
    onCall(args);
    return proxy;
  };
  const proxy: object = new Proxy({}, { get: () => method });
  return proxy as T;
}

function shownBy({ scene }: CabinetGame): Shown {
  const { texts, sprites } = painted(scene);
  return { texts, sprites };
}

function posters(): string[][] {
  const pictures: Picture[] = [];
  const builder = spy<RoomBuilder>((args) => {
    const { picture } = args.at(-1) as { picture?: Picture };
    if (picture) pictures.push(picture);
  });
  addPosters(builder, DECOR);
  // Deno has no canvas. With this, a path reaches the brush as its text.
  Object.assign(globalThis, { Path2D: String });
  return pictures.map((picture) => {
    const drawn: string[] = [];
    picture.paint(new Brush(spy(([first]) => drawn.push(String(first)))));
    return drawn;
  });
}

const [map] = Deno.args;
const { source, warnings } = readMapText("map.txt", map);

function cellAfterWalk(modeLengths: number[]): Cell {
  const level = buildLevel({ rows: source!.rows, settings: { ...DEFAULT_SETTINGS, modeLengths } });
  return cellOf(run(level, started(level), 32).ghosts[0]);
}

const editorGame = await editor.load(new FakeHost());
editorGame.enter();
// With nobody at it, a cabinet shows its title first.
const wakaGame = await waka.load(new FakeHost());

const report: GhostReport = {
  kinds: buildLevel(source!).ghosts.map(({ kind }) => kind),
  warnings: warnings.map(({ cause }) => cause),
  advice: readMapText("map.txt", map.replace("0", "?")).warnings[0].mend,
  cells: { scatter: cellAfterWalk([9]), chase: cellAfterWalk([0, 9]) },
  editor: shownBy(editorGame),
  title: shownBy(wakaGame),
  posters: posters(),
};
console.log(JSON.stringify(report));
