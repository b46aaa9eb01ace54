import { sourceOf } from "../../core/editor/document.ts";
import { hashText } from "../../core/shared/random.ts";
import type { Brand } from "../../engine/draw/cards.ts";
import { COLOUR } from "../../engine/draw/palette.ts";
import { BUILT_IN_MAZES } from "../../core/waka/mazes/built_in.ts";
import { AttractScene } from "../../engine/scenes/attract_scene.ts";
import type { MazeSetup } from "../maze/lineup.ts";
import { mazeAttract } from "../maze/attract.ts";
import type { CabinetHost } from "../../engine/cabinet/host.ts";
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
