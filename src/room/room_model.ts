import { Object3D, type Texture, type Vector3 } from "three";
import type { CabinetDisplay, Controls } from "../engine/cabinet/mod.ts";
import { INK } from "../engine/draw/mod.ts";
import { Ambience } from "./ambience.ts";
import type { AtlasTexture } from "./art/atlas_texture.ts";
import { buildRoom } from "./build_room.ts";
import { CabinetScreens } from "./cabinet_screens.ts";
import { ScreenProjection } from "./camera/projection.ts";
import type { Decor } from "./decor.ts";
import { MARQUEE_FRAME, sideMask } from "./geometry/cabinet.ts";
import { latheMesh } from "./geometry/lathe.ts";
import type { LiveLamp } from "./geometry/surface_shaders.ts";
import { surfaceMeshes } from "./geometry/surfaces.ts";
import { rgb, worldPoint } from "./geometry/vector.ts";
import { findCabinet, type PlacedCabinet, WALLS } from "./layout.ts";
import type { Lighting } from "./lighting/light_sampler.ts";
import { NeonBuilder } from "./lighting/neon.ts";
import { ScreenLight } from "./lighting/screen_light.ts";
import { ScoreBoard } from "./score_board.ts";

/** A cabinet, with its parts that change. */
interface CabinetModel extends PlacedCabinet {
  readonly projection: ScreenProjection;
  readonly light: ScreenLight;
  readonly moveControls: (controls?: Controls) => void;
}

/** The whole room, built, painted and lit. */
export class RoomModel {
  /** All that there is to draw. */
  readonly scene: Object3D = new Object3D();
  /** The cabinets, in the floor plan's order. */
  readonly cabinets: readonly CabinetModel[];
  /** Their screens, in the same order. */
  readonly screens: CabinetScreens;
  /** The high-score board. */
  readonly board: ScoreBoard;
  /** The room's lamps, for lighting what is added to it. */
  readonly lighting: Lighting;
  /** The flickering signs, the traffic and the door. */
  readonly ambience: Ambience = new Ambience();
  /** The art of all that is painted. It must be updated before each frame. */
  readonly atlas: AtlasTexture;
  readonly #fixed = new Object3D();
  readonly #moving = new Object3D();
  readonly #mask: Object3D;
  readonly #highlight = new NeonBuilder().add(MARQUEE_FRAME, INK.cream, 0.025).mesh();
  readonly #carpet: Texture;
  #seconds = 0;

  /** Builds it, with the light that `bakeLight` gave for the same cabinets. The font must have loaded. */
  constructor(cabinets: readonly PlacedCabinet[], decor: Decor, lightmap: Texture) {
    this.#mask = sideMask(cabinets);
    const { builder, lighting, moveControls } = buildRoom(cabinets, decor);
    this.lighting = lighting;
    this.cabinets = cabinets.map((cabinet, at) => ({
      ...cabinet,
      projection: new ScreenProjection(cabinet.place),
      light: new ScreenLight(rgb(cabinet.art.colours[1]).multiplyScalar(0.6)),
      moveControls: moveControls[at],
    }));
    this.screens = new CabinetScreens(cabinets);
    this.board = new ScoreBoard(decor);
    const { lathes, offsets } = builder;
    const { slides, outage } = this.ambience;
    const liveLamps = this.#liveLamps(builder.failingSigns);
    const { meshes, atlas, carpet } = surfaceMeshes(builder.surfaces, {
      lighting,
      lightmap,
      liveLamps,
      slides,
    });
    this.ambience.show(0);
    this.atlas = atlas;
    this.#carpet = carpet;
    this.#fixed.add(...meshes, builder.tubes.mesh(outage), this.board.mesh, this.#highlight);
    this.#fixed.add(latheMesh(lathes.furniture, lighting, offsets));
    this.#moving.add(latheMesh(lathes.controls, lighting, offsets));
    this.#moving.add(latheMesh(lathes.domes, lighting, offsets, true));
    this.#moving.add(...this.screens.objects);
    this.scene.add(this.#fixed, this.#moving, this.#mask);
    // Only the highlight ever moves, so nothing else need work out its matrix in every frame.
    this.scene.traverse((part) => {
      part.updateMatrix();
      part.matrixAutoUpdate = part === this.#highlight;
    });
  }

  /** Adds something to the fixed parts, or to those that move during play. */
  add(object: Object3D, moving: boolean): void {
    (moving ? this.#moving : this.#fixed).add(object);
  }

  /** Lets time pass: the lights follow the screens, and the street moves. With `displayOf` null, all stands still. */
  animate(seconds: number, displayOf: ((id: string) => CabinetDisplay | null) | null): void {
    this.#seconds = displayOf ? this.#seconds + seconds : 0;
    this.ambience.show(this.#seconds);
    for (const { id, light } of this.cabinets) {
      if (displayOf) light.follow(displayOf(id), seconds);
      else light.rest();
    }
  }

  /** Chooses what to draw. Alone, the moving parts are still hidden by the cabinets' sides. */
  setVisible(parts: "all" | "fixed" | "moving"): void {
    this.#fixed.visible = parts !== "moving";
    this.#moving.visible = parts !== "fixed";
    this.#mask.visible = parts === "moving";
  }

  /** Sets how many samples keep textures sharp at a slant. */
  setAnisotropy(anisotropy: number): void {
    this.atlas.setAnisotropy(anisotropy);
    this.#carpet.needsUpdate = this.#carpet.anisotropy !== anisotropy;
    this.#carpet.anisotropy = anisotropy;
  }

  /** Lights a frame round one cabinet's marquee, or round none. */
  highlight(id: string | null): void {
    this.#highlight.visible = id !== null;
    if (id === null) return;
    const { x, z, yaw } = findCabinet(this.cabinets, id).place;
    this.#highlight.position.set(x, 0, z);
    this.#highlight.rotation.y = yaw;
  }

  #liveLamps(failingSigns: readonly Vector3[]): LiveLamp[] {
    const { flickerLight, streetLight } = this.ambience;
    return [
      ...this.cabinets.map(({ place, light }) => ({
        at: worldPoint(place, [0, 0.2, 1.5]),
        reach: 0.95,
        colour: light.colour,
      })),
      ...failingSigns.map((at) => ({ at, reach: 0.95, colour: flickerLight })),
      { at: worldPoint(WALLS.south, [0, 0.5, 0.6]), reach: 2.4, colour: streetLight },
    ];
  }
}
