import { Object3D, type Texture } from "three";
import type { Controls } from "../engine/cabinet/mod.ts";
import { INK } from "../engine/draw/mod.ts";
import { addPosters } from "./art/posters.ts";
import { CabinetScreen } from "./cabinet_screen.ts";
import type { Decor } from "./decor.ts";
import { addCabinet, MARQUEE_FRAME, sideMask } from "./geometry/cabinet.ts";
import { addControls } from "./geometry/control_panel.ts";
import { addInterior } from "./geometry/interior.ts";
import { latheMesh } from "./geometry/lathe.ts";
import { addNeonSigns } from "./geometry/neon_signs.ts";
import { addProps } from "./geometry/props.ts";
import { RoomBuilder } from "./geometry/room_builder.ts";
import { bakeSurfaces } from "./geometry/surfaces.ts";
import { findCabinet, obstaclesOf, type PlacedCabinet } from "./layout.ts";
import { NeonBuilder } from "./lighting/neon.ts";
import { ScoreBoard } from "./score_board.ts";

/** A cabinet, with its parts that change. */
interface CabinetModel extends PlacedCabinet {
  readonly screen: CabinetScreen;
  readonly moveControls: (controls?: Controls) => void;
}

/** The whole room, built, painted and lit. */
export class RoomModel {
  /** All that there is to draw. */
  readonly scene: Object3D = new Object3D();
  /** The cabinets, in the floor plan's order. */
  readonly cabinets: readonly CabinetModel[];
  /** The high-score board. */
  readonly board: ScoreBoard;
  readonly #fixed = new Object3D();
  readonly #moving = new Object3D();
  readonly #mask: Object3D;
  readonly #highlight = new NeonBuilder().add(MARQUEE_FRAME, INK.cream, 0.025).mesh();
  readonly #textures: readonly Texture[];

  /** Builds it. The font must have loaded. */
  constructor(cabinets: readonly PlacedCabinet[], decor: Decor) {
    this.#mask = sideMask(cabinets);
    const builder = new RoomBuilder();
    this.cabinets = cabinets.map((cabinet) => {
      addCabinet(builder, cabinet);
      return { ...cabinet, screen: new CabinetScreen(cabinet), moveControls: addControls(builder, cabinet) };
    });
    this.board = new ScoreBoard(builder, decor);
    for (const add of [addProps, addPosters, addNeonSigns, addInterior]) add(builder, decor);
    const lighting = { lamps: builder.lamps, obstacles: obstaclesOf(cabinets) };
    const { lathes, offsets } = builder;
    const { meshes, art } = bakeSurfaces(builder.surfaces, lighting);
    this.#textures = art;
    this.#fixed.add(...meshes, builder.tubes.mesh(), this.board.mesh, this.#highlight);
    this.#fixed.add(latheMesh(lathes.furniture, lighting, offsets));
    this.#moving.add(latheMesh(lathes.controls, lighting, offsets));
    this.#moving.add(latheMesh(lathes.domes, lighting, offsets, true));
    for (const { screen } of this.cabinets) this.#moving.add(...screen.objects);
    this.scene.add(this.#fixed, this.#moving, this.#mask);
    // Only the highlight ever moves, so nothing else need work out its matrix in every frame.
    this.scene.traverse((part) => {
      part.updateMatrix();
      part.matrixAutoUpdate = part === this.#highlight;
    });
  }

  /** Adds something to the fixed parts. */
  add(object: Object3D): void {
    this.#fixed.add(object);
  }

  /** Chooses what to draw. Alone, the moving parts are still hidden by the cabinets' sides. */
  setVisible(parts: "all" | "fixed" | "moving"): void {
    this.#fixed.visible = parts !== "moving";
    this.#moving.visible = parts !== "fixed";
    this.#mask.visible = parts === "moving";
  }

  /** Sets how many samples keep textures sharp at a slant. */
  setAnisotropy(anisotropy: number): void {
    for (const texture of this.#textures) {
      texture.needsUpdate = texture.anisotropy !== anisotropy;
      texture.anisotropy = anisotropy;
    }
  }

  /** Lights a frame round one cabinet's marquee, or round none. */
  highlight(id: string | null): void {
    this.#highlight.visible = id !== null;
    if (id === null) return;
    const { x, z, yaw } = findCabinet(this.cabinets, id).place;
    this.#highlight.position.set(x, 0, z);
    this.#highlight.rotation.y = yaw;
  }
}
