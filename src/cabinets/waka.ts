import { COLOUR } from "../screens/palette.ts";
import type { CabinetGame } from "./machine.ts";
import { MazeGame } from "./maze/maze_machine.ts";
import type { CabinetHost } from "./venue.ts";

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
