import { sourceOf } from "../../core/editor/mod.ts";
import { hashText } from "../../core/shared/mod.ts";
import { BUILT_IN_MAZES } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Brand, COLOUR } from "../../engine/draw/mod.ts";
import { AttractScene } from "../../engine/scenes/mod.ts";
import { mazeAttract, type MazeSetup } from "../maze/mod.ts";
import type { EditorSession } from "./session.ts";

const BRAND: Brand = {
  lines: ["MAZE", "MAKER"],
  colour: COLOUR.green,
  shadow: 0x0a6a8c,
  slogan: "DRAW IT. PLAY IT. SHARE IT.",
};

const MOST_DEMO_CELLS = 40 * 40;

/** What passers-by see: the player's maze, if it has no problems and is light enough to run unattended. */
export function editorAttract(host: CabinetHost, session: EditorSession): AttractScene {
  const setup = (): MazeSetup => {
    const { document, document: { name, tiles }, problems } = session;
    const fit = problems.length === 0 && tiles.length * tiles[0].length <= MOST_DEMO_CELLS;
    return { maze: fit ? { name, source: sourceOf(document) } : BUILT_IN_MAZES[0], lineup: { mode: "solo" } };
  };
  return new AttractScene(mazeAttract(host, BRAND, setup), host.seed() + hashText(BRAND.slogan));
}
