import type { Controls } from "../engine/cabinet/mod.ts";
import { addPosters } from "./art/posters.ts";
import type { Decor } from "./decor.ts";
import { addCabinet } from "./geometry/cabinet.ts";
import { addControls } from "./geometry/control_panel.ts";
import { addInterior } from "./geometry/interior.ts";
import { addNeonSigns } from "./geometry/neon_signs.ts";
import { addProps } from "./geometry/props.ts";
import { RoomBuilder } from "./geometry/room_builder.ts";
import { obstaclesOf, type PlacedCabinet } from "./layout.ts";
import type { Lighting } from "./lighting/light_sampler.ts";
import { bakeLightmap, type Lightmap, packPatches } from "./lighting/lightmap.ts";
import { addBoardFrame } from "./score_board.ts";

/** The room's parts, not yet painted or lit. */
export interface BuiltRoom {
  readonly builder: RoomBuilder;
  readonly lighting: Lighting;
  /** For each cabinet, what moves its sticks and buttons. */
  readonly moveControls: readonly ((controls?: Controls) => void)[];
}

/** Builds the room's parts. It needs no browser. */
export function buildRoom(cabinets: readonly PlacedCabinet[], decor: Decor): BuiltRoom {
  const builder = new RoomBuilder();
  const moveControls = cabinets.map((cabinet) => {
    addCabinet(builder, cabinet);
    return addControls(builder, cabinet);
  });
  for (const add of [addBoardFrame, addProps, addPosters, addNeonSigns, addInterior]) add(builder, decor);
  return { builder, lighting: { lamps: builder.lamps, obstacles: obstaclesOf(cabinets) }, moveControls };
}

/** Bakes the light on the room's floor, walls and ceiling. It needs no browser. */
export function bakeLight(cabinets: readonly PlacedCabinet[], decor: Decor): Lightmap {
  const { builder, lighting } = buildRoom(cabinets, decor);
  return bakeLightmap(packPatches(builder.surfaces), lighting);
}
