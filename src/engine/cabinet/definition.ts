import type { Sprite } from "../draw/mod.ts";
import type { CabinetGame } from "../scenes/mod.ts";
import type { CabinetHost } from "./host.ts";

/** All that the arcade knows of a cabinet. */
export interface CabinetDefinition {
  /** Its name in the page's address. */
  readonly id: string;
  readonly title: string;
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
