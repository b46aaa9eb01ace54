import { type BufferGeometry, CanvasTexture, type Mesh, type ShaderMaterial, Triangle, Vector3 } from "three";
import { MazeView } from "../../../src/cabinets/maze/mod.ts";
import type { Game, Level } from "../../../src/core/waka/mod.ts";
import { MazeTable, overheadView, type TableFrame } from "../../../src/room/table/mod.ts";
import { MAZE_LOOKS } from "../../../src/web/table/table_presenter.ts";

/** An atlas with every picture in its first slot. */
export const ATLAS = {
  sprite: () => 0,
  glyph: () => 0,
  run: () => [0],
  texture: new CanvasTexture({} as HTMLCanvasElement),
  rows: 1,
};

/** A frame for a player at the table, long enough for every actor to finish turning. */
export const FRAME: TableFrame = {
  seconds: 10,
  sinceTick: 0,
  eye: overheadView({ width: 1280, height: 720 }).pose,
  near: true,
  still: true,
  corridor: 0,
};

/** A table that shows a state. */
export function tableOf(level: Level, game: Game, frame: Partial<TableFrame> = {}): MazeTable {
  const table = new MazeTable(ATLAS, MAZE_LOOKS);
  table.show((painter) => new MazeView(level).paint(painter, game), { ...FRAME, ...frame });
  return table;
}

/** A table's solid mesh and its blended one. */
export function meshesOf(table: Pick<MazeTable, "object">) {
  const [solid, blended] = table.object.children as Mesh<BufferGeometry, ShaderMaterial>[];
  return { solid, blended };
}

/** The triangles of one `SOLID` or `BLENDED` kind that would be drawn, in the table's axes, each with its colour. */
export function trianglesOf(table: Pick<MazeTable, "object">, mesh: "solid" | "blended", kind: number) {
  const { index, drawRange, attributes: { position, shape, tint } } = meshesOf(table)[mesh].geometry;
  const found: (Triangle & { colour: number })[] = [];
  for (let at = 0; at < drawRange.count; at += 3) {
    const corners = [0, 1, 2].map((corner) => index!.getX(at + corner));
    if (shape.getComponent(corners[0], mesh === "solid" ? 3 : 2) !== kind) continue;
    const [a, b, c] = corners.map((corner) => new Vector3().fromBufferAttribute(position, corner));
    const colour = [0, 1, 2].reduce(
      (sum, part) => 256 * sum + Math.round(255 * tint.getComponent(corners[0], part)),
      0,
    );
    found.push(Object.assign(new Triangle(a, b, c), { colour }));
  }
  return found;
}
