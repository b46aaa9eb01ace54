import { INK } from "../engine/draw/mod.ts";
import type { Placement } from "./geometry/vector.ts";

/** What is on a control panel. Each number is metres to the right of its middle. */
export interface PanelLayout {
  readonly sticks: readonly number[];
  readonly buttons: readonly (readonly [x: number, label: string])[];
  readonly card: number;
  readonly dome?: number;
}

/** The figures that a cabinet's art can show. */
export type Mascot = "waka" | "msWaka" | "pig" | "die" | "maze" | "chaser" | "ambusher" | "whim";

/** All that sets one cabinet apart. */
export interface CabinetPlan {
  readonly id: string;
  readonly title: string;
  readonly place: Placement;
  /** "#rrggbb" each: the trim and lettering, the second colour, and the dark ground of the art. */
  readonly colours: readonly [main: string, second: string, ground: string];
  readonly mascots: readonly [Mascot, Mascot];
  readonly panel: PanelLayout;
  /** The instruction card: up to four lines of 15 characters. */
  readonly card: readonly string[];
}

/** The cabinets. A new one is one more entry. */
export const FLOOR_PLAN: readonly CabinetPlan[] = [{
  id: "waka",
  title: "WAKA WAKA",
  place: { x: -0.345, z: -2.75, yaw: 0 },
  colours: [INK.yellow, INK.blue, "#101a78"],
  mascots: ["waka", "chaser"],
  panel: { sticks: [0], buttons: [[0.14, "START"], [0.23, "DEBUG"]], card: -0.19 },
  card: ["EAT EVERY DOT", "DODGE GHOSTS", "BIG DOTS LET", "YOU BITE BACK"],
}, {
  id: "pig",
  title: "PIG",
  place: { x: 0.345, z: -2.75, yaw: 0 },
  colours: [INK.pink, INK.green, "#0a4a38"],
  mascots: ["pig", "die"],
  panel: { sticks: [-0.125], buttons: [[0.118, "ROLL"], [0.186, "HOLD"]], card: -0.24, dome: 0 },
  card: ["ROLL TO ADD", "HOLD TO BANK", "A 1 LOSES IT", "100 WINS"],
}, {
  id: "ghost",
  title: "BE THE GHOST",
  place: { x: -1.3, z: -2.65, yaw: 0.2 },
  colours: [INK.cyan, INK.violet, "#2a0c66"],
  mascots: ["whim", "ambusher"],
  panel: { sticks: [0], buttons: [[0.14, "START"]], card: -0.19 },
  card: ["YOU ARE A GHOST", "CUT WAKA OFF", "CATCH HIM WHILE", "DOTS ARE LEFT"],
}, {
  id: "online",
  title: "WAKA & MS. WAKA",
  place: { x: 1.3, z: -2.65, yaw: -0.2 },
  colours: [INK.orange, INK.magenta, "#480638"],
  mascots: ["msWaka", "waka"],
  panel: { sticks: [-0.15, 0.15], buttons: [[0.26, "START"]], card: 0 },
  card: ["TWO PLAYERS", "SHARE THE CODE", "CLEAR THE MAZE", "TOGETHER"],
}, {
  id: "mazes",
  title: "MAZE MAKER",
  place: { x: 2.2, z: -2.35, yaw: -0.4 },
  colours: [INK.green, INK.cyan, "#063a58"],
  mascots: ["maze", "waka"],
  panel: { sticks: [0], buttons: [[0.14, "DRAW"], [0.23, "PLAY"]], card: -0.19 },
  card: ["DRAW THE WALLS", "ADD GHOSTS", "PLAY IT", "SHARE IT"],
}];

/** The entry of one cabinet. */
export function planOf(id: string): CabinetPlan {
  for (const plan of FLOOR_PLAN) if (plan.id === id) return plan;
  throw new RangeError(`There is no cabinet "${id}".`);
}
