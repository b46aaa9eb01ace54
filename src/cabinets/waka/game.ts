import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR } from "../../engine/draw/mod.ts";
import type { CabinetGame } from "../../engine/scenes/mod.ts";
import { MazeGame } from "../maze/mod.ts";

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
    resultButtons: [{ keys: ["g"], pad: "LB", label: "Try Marathon", press: () => host.goTo("marathon") }],
  });
}
