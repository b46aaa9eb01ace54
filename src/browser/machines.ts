import type { CabinetId } from "../arcade/floor_plan.ts";
import { ghostMachine } from "../cabinets/ghost.ts";
import type { Machine } from "../cabinets/machine.ts";
import { PigMachine } from "../cabinets/pig/pig_machine.ts";
import type { Venue } from "../cabinets/venue.ts";
import { wakaMachine } from "../cabinets/waka.ts";
import type { Parameters } from "./parameters.ts";

/** Makes a cabinet's game. One that imports its module here is fetched only when it is first seen. */
export type MachineMaker = (venue: Venue, parameters: Parameters) => Machine | Promise<Machine>;

/** The game in each cabinet of the floor plan. */
export const MACHINES: Readonly<Record<CabinetId, MachineMaker>> = {
  waka: wakaMachine,
  ghost: ghostMachine,
  pig: (venue) => new PigMachine(venue),
  online: async (venue, { room }) => (await import("./online.ts")).onlineMachine(venue, room),
  mazes: async (venue) => new (await import("../cabinets/editor/editor_machine.ts")).EditorMachine(venue),
};
