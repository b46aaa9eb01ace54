import editor from "../cabinets/editor/mod.ts";
import ghost from "../cabinets/ghost/mod.ts";
import online from "../cabinets/online/mod.ts";
import pig from "../cabinets/pig/mod.ts";
import waka from "../cabinets/waka/mod.ts";
import type { CabinetDefinition } from "../engine/cabinet/mod.ts";

/** The cabinets in the room. A new one is one more line. */
export const CABINETS: readonly CabinetDefinition[] = [waka, pig, ghost, online, editor];
