import { COLOUR } from "../../engine/draw/palette.ts";
import type { CabinetGame } from "../../engine/scenes/scene.ts";
import { MazeGame } from "../maze/game.ts";
import type { CabinetHost } from "../../engine/cabinet/host.ts";

/** Waka Waka for one player. */
export function wakaGame(host: CabinetHost): CabinetGame {
  return new MazeGame(host, {
    id: "waka",
    brand: {
      lines: ["WAKA", "WAKA"],
      colour: COLOUR.waka,
      shadow: COLOUR.wall,
      slogan: "EAT EVERY DOT. MIND THE GHOSTS.",
    },
    lineup: { mode: "solo" },
  });
}
