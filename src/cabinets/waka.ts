import { COLOUR } from "../screens/palette.ts";
import type { Machine } from "./machine.ts";
import { MazeMachine } from "./maze/maze_machine.ts";
import type { Venue } from "./venue.ts";

/** Waka Waka for one player. */
export function wakaMachine(venue: Venue): Machine {
  return new MazeMachine(venue, {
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
