import { Object3D, type Texture } from "three";
import { INK } from "../engine/draw/mod.ts";
import { addPosters } from "./art/posters.ts";
import { CARPET } from "./art/interior_art.ts";
import { addCabinet, MARQUEE_FRAME, sideMask } from "./geometry/cabinet.ts";
import { ControlPanel, moverCount } from "./geometry/control_panel.ts";
import { addProps } from "./geometry/props.ts";
import { RoomBuilder } from "./geometry/room_builder.ts";
import { addShell } from "./geometry/interior.ts";
import { addSigns } from "./geometry/neon_signs.ts";
import { type Decor, findCabinet, obstaclesOf, type PlacedCabinet } from "./layout.ts";
import { Neon } from "./lighting/neon.ts";
import { Monitor } from "./cabinet_screen.ts";
import { ScoreBoard } from "./score_board.ts";

/** The parts of one cabinet that change. */
export interface CabinetModel extends PlacedCabinet {
  readonly monitor: Monitor;
  readonly panel: ControlPanel;
}

/** The whole room, built, painted and lit. */
export class RoomModel {
  /** All that there is to draw. */
  readonly scene: Object3D = new Object3D();
  /** The cabinets, in the floor plan's order. */
  readonly stations: readonly CabinetModel[];
  /** The high-score board. */
  readonly board: ScoreBoard;
  readonly #fixed = new Object3D();
  readonly #moving = new Object3D();
  readonly #mask: Object3D;
  readonly #halo = new Neon().add(MARQUEE_FRAME, INK.cream, 0.025).mesh();
  readonly #textures: readonly Texture[];

  /** Builds it. The font must have loaded. */
  constructor(cabinets: readonly PlacedCabinet[], decor: Decor) {
    this.#mask = sideMask(cabinets);
    const builder = new RoomBuilder();
    const offsets = new Float32Array(3 * cabinets.reduce((sum, plan) => sum + moverCount(plan), 0));
    let movers = 0;
    this.stations = cabinets.map((plan) => {
      addCabinet(builder, plan);
      const panel = new ControlPanel(builder, plan, offsets, movers);
      movers += moverCount(plan);
      return { ...plan, monitor: new Monitor(plan), panel };
    });
    this.board = new ScoreBoard(builder, decor);
    for (const add of [addProps, addPosters, addSigns, addShell]) add(builder, decor);
    const lighting = { lamps: builder.lamps, obstacles: obstaclesOf(cabinets) };
    const { solids, controls, domes } = builder;
    const { meshes, textures } = builder.surfaces.bake(lighting, CARPET);
    this.#textures = textures;
    this.#fixed.add(
      ...meshes,
      solids.mesh(lighting, offsets),
      builder.tubes.mesh(),
      this.board.mesh,
      this.#halo,
    );
    this.#moving.add(controls.mesh(lighting, offsets), domes.mesh(lighting, offsets, true));
    for (const { monitor } of this.stations) this.#moving.add(...monitor.objects);
    this.scene.add(this.#fixed, this.#moving, this.#mask);
    // Only the halo ever moves, so nothing else need work out its matrix in every frame.
    this.scene.traverse((part) => {
      part.updateMatrix();
      part.matrixAutoUpdate = part === this.#halo;
    });
  }

  /** Chooses what to draw. Alone, the moving parts are still hidden by the cabinets' sides. */
  reveal(parts: "all" | "fixed" | "moving"): void {
    this.#fixed.visible = parts !== "moving";
    this.#moving.visible = parts !== "fixed";
    this.#mask.visible = parts === "moving";
  }

  /** Sets how many samples keep paint sharp at a slant. */
  sharpen(anisotropy: number): void {
    for (const texture of this.#textures) {
      texture.needsUpdate = texture.anisotropy !== anisotropy;
      texture.anisotropy = anisotropy;
    }
  }

  /** Lights a frame round one cabinet's marquee, or round none. */
  highlight(id: string | null): void {
    this.#halo.visible = id !== null;
    if (id === null) return;
    const { x, z, yaw } = findCabinet(this.stations, id).place;
    this.#halo.position.set(x, 0, z);
    this.#halo.rotation.y = yaw;
  }
}
