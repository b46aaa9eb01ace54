import type { NamedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Brand, COLOUR } from "../../engine/draw/mod.ts";
import { type AttractContent, BACK } from "../../engine/scenes/mod.ts";
import { type Lineup, mazeAttract, MazeGame } from "../maze/mod.ts";
import { ONLINE_CATEGORY } from "./result_scene.ts";

const BRAND: Brand = {
  lines: ["WAKA &", "MS. WAKA"],
  colour: COLOUR.orange,
  shadow: 0xc01880,
  slogan: "TWO PLAYERS. ONE MAZE.",
};

const TWO_PEOPLE: Lineup = { mode: "pair", partner: "human" };

/** The two-player game on one computer. `back` leaves its title screen. */
export function pairGame(host: CabinetHost, back: () => void): MazeGame {
  return new MazeGame(host, {
    id: "pair",
    brand: BRAND,
    lineup: TWO_PEOPLE,
    choices({ lineup }, change) {
      const withBot = lineup.mode === "pair" && lineup.partner === "bot";
      return [{
        keys: ["l"],
        pad: "RB",
        label: "Ms. Waka",
        value: withBot ? "the bot" : "player 2",
        press: () => change({ mode: "pair", partner: withBot ? "human" : "bot" }),
      }];
    },
    buttons: () => [{ ...BACK, label: "Back", press: back }],
  });
}

/** What the cabinet shows to passers-by. Its scores are those of online games, if there can be any. */
export function pairAttract(host: CabinetHost, online: boolean, maze: () => NamedMaze): AttractContent {
  return mazeAttract(
    host,
    BRAND,
    () => ({ maze: maze(), lineup: TWO_PEOPLE }),
    online ? ONLINE_CATEGORY : undefined,
  );
}
