import type { TrophyId } from "../shared/mod.ts";

/** The colours that a visitor may be. Their order is sent and stored, so a new one goes last. */
export const VISITOR_COLOURS: readonly { readonly name: string; readonly colour: string }[] = [
  { name: "Cherry", colour: "#ff4d5e" },
  { name: "Tangerine", colour: "#ff9a30" },
  { name: "Lemon", colour: "#ffdf3d" },
  { name: "Mint", colour: "#4df08c" },
  { name: "Sky", colour: "#3fdcff" },
  { name: "Blueberry", colour: "#5c85ff" },
  { name: "Grape", colour: "#b070ff" },
  { name: "Bubblegum", colour: "#ff86cf" },
];

/** The hats, each with the trophy that unlocks it, if it needs one. The ids are sent and stored. */
export const HATS = [
  { id: "", name: "No hat", trophy: null },
  { id: "cap", name: "Cap", trophy: null },
  { id: "beanie", name: "Bobble hat", trophy: null },
  { id: "bow", name: "Bow", trophy: null },
  { id: "party", name: "Party hat", trophy: null },
  { id: "horns", name: "Horns", trophy: "eat-ghost" },
  { id: "chef", name: "Chef's hat", trophy: "clear-maze" },
  { id: "halo", name: "Halo", trophy: "no-life-lost" },
  { id: "can", name: "Soda can", trophy: "four-on-a-can" },
  { id: "flame", name: "Flame", trophy: "clear-furnace" },
  { id: "ears", name: "Pig's ears", trophy: "pig-win" },
  { id: "top", name: "Top hat", trophy: "pig-perfect-bot" },
  { id: "wizard", name: "Wizard's hat", trophy: "ghost-hard-win" },
  { id: "flower", name: "Flower", trophy: "clear-together" },
  { id: "helmet", name: "Hard hat", trophy: "clear-own-maze" },
  { id: "straw", name: "Sun hat", trophy: "run-daily" },
  { id: "crown", name: "Crown", trophy: "run-stage-10" },
] as const satisfies readonly { id: string; name: string; trophy: TrophyId | null }[];

/** The id of a hat. */
export type HatId = typeof HATS[number]["id"];
