import { type Brand, paintScoreTable } from "../../screens/cards.ts";
import { COLOUR } from "../../screens/palette.ts";
import { tableFor } from "../../storage/scores.ts";
import type { NamedMaze } from "../../waka/files/link.ts";
import type { Show } from "../attract.ts";
import { BACK } from "../machine.ts";
import type { Lineup } from "../maze/lineup.ts";
import { MazeMachine } from "../maze/maze_machine.ts";
import { mazeShow } from "../maze/show.ts";
import type { Venue } from "../venue.ts";
import { ONLINE_WAY } from "./ending.ts";

const BRAND: Brand = {
  lines: ["WAKA &", "MS. WAKA"],
  colour: COLOUR.orange,
  shadow: 0xc01880,
  slogan: "TWO PLAYERS. ONE MAZE.",
};

const TWO_PEOPLE: Lineup = { mode: "pair", partner: "human" };

/** The two-player game on one computer. `back` leaves its title screen. */
export function pairMachine(venue: Venue, back: () => void): MazeMachine {
  return new MazeMachine(venue, {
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
export function pairShow(venue: Venue, online: boolean, maze: () => NamedMaze): Show {
  const show = mazeShow(venue, BRAND, () => ({ maze: maze(), lineup: TWO_PEOPLE }));
  if (!online) return show;
  return {
    ...show,
    paintScores(painter) {
      const { name, source } = maze();
      const scores = venue.scores.best(tableFor(source, ONLINE_WAY));
      paintScoreTable(painter, BRAND, `${name} ${ONLINE_WAY}`.toUpperCase(), scores);
    },
  };
}
