import type { Figure, Sprite } from "../draw/mod.ts";
import type { CabinetGame } from "../scenes/mod.ts";
import type { CabinetHost } from "./host.ts";

/** What is on a control panel. Each number is metres to the right of its middle. */
export interface PanelLayout {
  readonly sticks: readonly number[];
  readonly buttons: readonly (readonly [x: number, label: string])[];
  readonly card: number;
  readonly dome?: number;
}

/** How a cabinet looks. The room paints its marquee, side art, bezel and control panel from this. */
export interface CabinetArt {
  /** "#rrggbb" each: the trim and lettering, the second colour, and the dark background. */
  readonly colours: readonly [main: string, second: string, background: string];
  /** Shown on the marquee and on both sides. */
  readonly mascots: readonly [Figure, Figure];
  readonly panel: PanelLayout;
  /** The instruction card: up to four lines of 15 characters. */
  readonly card: readonly string[];
}

/** All that the arcade knows of a cabinet. */
export interface CabinetDefinition {
  /** Its name in the page's address. */
  readonly id: string;
  readonly title: string;
  readonly art: CabinetArt;
  /** The game whose online rooms are played here, by its name in `?game=`. */
  readonly onlineGame?: string;
  /** What its screen paints besides the common shapes. They are drawn as the page loads. */
  readonly sprites?: readonly Sprite[];
  /** The kinds of record that it may store, besides those named `ID` or `ID-…`. */
  readonly recordKinds?: readonly string[];
  /** Makes its game. One that is imported in here is fetched only when the cabinet is first seen. */
  load(host: CabinetHost): CabinetGame | Promise<CabinetGame>;
}

/** Describes a cabinet. Its folder's `mod.ts` exports this, and one line of the floor plan puts it in the room. */
export function defineCabinet(definition: CabinetDefinition): CabinetDefinition {
  return definition;
}

/** Whether a cabinet may open records of a kind. */
export function ownsRecords({ id, recordKinds = [] }: CabinetDefinition, kind: string): boolean {
  return kind === id || kind.startsWith(`${id}-`) || recordKinds.includes(kind);
}
