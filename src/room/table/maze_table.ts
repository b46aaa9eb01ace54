import {
  DataTexture,
  LinearFilter,
  Object3D,
  type Ray,
  RedFormat,
  Sphere,
  Vector3,
  type Vector3Like,
  Vector4,
} from "three";
import { clamp, type Direction, stepX, stepY, turnBetween } from "../../core/shared/mod.ts";
import {
  type ActorPosition,
  type GhostLook,
  type MazeGrid,
  type MazeSink,
  ORDER,
  Painter,
  SCREEN,
  type SpriteAtlas,
} from "../../engine/draw/mod.ts";
import { addGhost, addPickup, addWaka, type GhostShape, type Stance, type Workshop } from "./actors.ts";
import { DynamicMesh, EMPTY, type Mark, tintOf } from "./dynamic_mesh.ts";
import { addGlass, addSquare } from "./glows.ts";
import { Models } from "./models.ts";
import { addPaintedQuads, type Standing } from "./painted_quads.ts";
import { blendedMaterial, SOLID, solidMaterial } from "./shaders.ts";
import { CASE, LARGEST_SCALE, pixelAlong, TO_ROOM, TO_TABLE } from "./space.ts";
import {
  addTubes,
  addWalls,
  bakeGlow,
  cellOf,
  GLOW_MAP,
  traceWalls,
  type WallArms,
  wallHeightOf,
} from "./walls.ts";

/** What the table must be told of the maze games. */
export interface MazeLooks {
  readonly wallArms: WallArms;
  /** Each kind of ghost. */
  readonly ghosts: Readonly<Record<string, GhostShape>>;
}

/** How and when a picture is shown. */
export interface TableFrame {
  /** The time since the last picture. */
  readonly seconds: number;
  /** How far the frame is past the last tick, from 0 to 1. */
  readonly sinceTick: number;
  /** Where the viewer is in the room. */
  readonly eye: Vector3Like;
  /** Whether the eye is near enough to see detail. */
  readonly near: boolean;
  /** Whether nothing may move but the game. */
  readonly still: boolean;
  /** From 0 to 1: how far the camera is down in the corridor. */
  readonly corridor: number;
}

/** What is left of an actor from one picture to the next, so that it turns and bites smoothly. */
interface Motion {
  heading: number;
  gape: number;
}

/** The picture is set finely enough for the nearest eye. */
const PAINTED_PX = 4 * SCREEN.height;
const MOST_FINE_ACTORS = 12;
/** Below this many pixels, a cell is too small to show detail from anywhere. */
const SMALL_CELL_PX = 9;
/** How quickly things near where they are going, as a share of the way in a second. */
const RATES = { turn: 24, bite: 30, walls: 7 };
/** Under a picture with no maze, the last one's walls stay at this share of their height and light. */
const RESTING = 0.16;
const CORRIDOR_WALLS = 1.9;

/** Shows any picture on the table, in two draw calls. A maze in it stands in 3D, and the rest lies flat. */
export class MazeTable implements MazeSink {
  /** All that there is to draw. */
  readonly object: Object3D = new Object3D();
  /** Where the first Waka stood in the last picture, if there was one. */
  hero: Stance | null = null;
  /** Whether the room has drawn it since the last picture. */
  seen = true;
  readonly #painter: Painter;
  readonly #solid: DynamicMesh;
  readonly #blended: DynamicMesh;
  readonly #models = { fine: new Models(true), coarse: new Models(false) };
  readonly #glowTexels = new Uint8Array(GLOW_MAP.width * GLOW_MAP.height);
  readonly #glowMap = new DataTexture(this.#glowTexels, GLOW_MAP.width, GLOW_MAP.height, RedFormat);
  readonly #uniforms = {
    walls: { value: new Vector4() },
    sight: { value: new Vector3() },
    rows: { value: 1 },
    seconds: { value: 0 },
  };
  readonly #motions = new Map<number, Motion>();
  #frame: TableFrame = {
    seconds: 0,
    sinceTick: 0,
    eye: new Vector3(),
    near: false,
    still: true,
    corridor: 0,
  };
  #grid: MazeGrid | null = null;
  #builtNear = false;
  #wallColour = 0;
  #rise = 0;
  #toViewer = 0;
  #pickupsKey: object | null = null;
  /** Each mesh holds the walls, then the pick-ups, and then what is made for every picture. */
  #afterWalls: readonly Mark[] = [];
  #afterPickups: readonly Mark[] = [];
  #actors: ((shop: Workshop) => void)[] = [];
  #standing: Standing[] = [];
  /** How many quads lie on the floor, or null if the picture has no maze. */
  #floorQuads: number | null = null;

  constructor(
    private readonly atlas: Pick<SpriteAtlas, "sprite" | "glyph" | "run" | "texture" | "rows">,
    private readonly looks: MazeLooks,
  ) {
    const bounds = new Sphere(
      new Vector3(SCREEN.width / 2, 0, SCREEN.height / 2),
      Math.hypot(CASE.halfWidth, CASE.halfDepth, CASE.height),
    );
    this.#painter = new Painter(atlas);
    this.#painter.sink = this;
    this.#glowMap.minFilter = this.#glowMap.magFilter = LinearFilter;
    this.#glowMap.needsUpdate = true;
    this.#solid = new DynamicMesh(
      solidMaterial({ ...this.#uniforms, map: { value: this.#glowMap } }),
      ORDER.gloss,
      bounds,
    );
    this.#blended = new DynamicMesh(
      blendedMaterial({ ...this.#uniforms, map: { value: atlas.texture } }),
      ORDER.glass - 0.5,
      bounds,
    );
    this.#solid.mesh.onBeforeRender = () => void (this.seen = true);
    this.object.add(this.#solid.mesh, this.#blended.mesh).matrix.copy(TO_ROOM);
    this.object.traverse((part) => part.matrixAutoUpdate = false);
    this.object.updateMatrixWorld(true);
    this.#buildWalls();
  }

  /** The game pixel that a ray in the room points at, and how far along the ray it is. */
  point(ray: Ray): ReturnType<typeof pixelAlong> {
    return pixelAlong(ray, this.#overlayHeight);
  }

  /** Shows what `paint` paints. */
  show(paint: (painter: Painter) => void, frame: TableFrame): void {
    const eye = new Vector3().copy(frame.eye).applyMatrix4(TO_TABLE);
    // Measured from the far end, it holds steady for a player who leans over the middle.
    this.#toViewer = Math.atan2(eye.x - SCREEN.width / 2, eye.z);
    this.#frame = frame;
    this.#actors = [];
    this.#standing = [];
    this.#floorQuads = this.hero = null;
    this.#uniforms.sight.value.z = 0;
    if (frame.near !== this.#builtNear) this.#buildWalls();
    this.#painter.begin(PAINTED_PX, frame.sinceTick);
    paint(this.#painter);
    if (this.#floorQuads === null) this.layer(EMPTY, () => {});
    this.#rewind(this.#afterPickups);
    const shop = this.#shop(frame.near && this.#actors.length <= MOST_FINE_ACTORS);
    for (const add of this.#actors) add(shop);
    addPaintedQuads(this.#blended, this.#painter, {
      onFloor: this.#floorQuads ?? 0,
      standing: this.#standing,
      wallHeight: this.#overlayHeight,
      // From the corridor it would only be in the way.
      showsOverlay: this.#floorQuads === null || frame.corridor <= 0.5,
    });
    addGlass(this.#blended);
    this.#solid.upload();
    this.#blended.upload();
    this.#setUniforms();
    this.seen = false;
  }

  begin(grid: MazeGrid, wallColour: number): void {
    const old = this.#grid;
    this.#grid = grid;
    this.#wallColour = wallColour;
    if (old?.rows === grid.rows && old.width === grid.width && old.y === grid.y) return;
    this.#motions.clear();
    this.#rise = 0;
    this.#buildWalls();
    bakeGlow(this.#glowTexels, grid, traceWalls(grid, this.looks.wallArms, 2));
    this.#glowMap.needsUpdate = true;
  }

  layer(key: object, paint: () => void): void {
    if (key === this.#pickupsKey) return;
    this.#pickupsKey = key;
    this.#rewind(this.#afterWalls);
    paint();
    this.#afterPickups = this.#marks;
  }

  pickup(kind: "fruit" | "superFruit" | "soda", x: number, z: number): void {
    const detailed = this.#detailed;
    addPickup(this.#shop(detailed), kind, { x, z, scale: wallHeightOf(this.#grid!) / 8 }, detailed);
  }

  darken({ x, y }: ActorPosition, radius: number): void {
    this.#uniforms.sight.value.set(x, y, 1 / radius);
  }

  stand(z: number, paint: () => void): void {
    const from = this.#painter.quads;
    paint();
    this.#standing.push({ from, to: this.#painter.quads, z });
  }

  waka(seat: number, at: ActorPosition, dir: Direction, open: boolean, death: number): void {
    const motion = this.#move(-1 - seat, dir);
    const stance = this.#stance(at, motion, 1);
    motion.gape += (Number(open) - motion.gape) * this.#share(RATES.bite);
    if (seat === 0) this.hero = { ...stance, scale: Math.min(at.scale, LARGEST_SCALE) };
    this.#actors.push((shop) => addWaka(shop, stance, motion.gape, seat > 0, death));
  }

  ghost(
    index: number,
    at: ActorPosition,
    dir: Direction | null,
    kind: string,
    look: GhostLook,
    alpha: number,
  ): void {
    const size = look === "hunting" || look === "eyes" ? 1 : alpha;
    const stance = this.#stance(at, this.#move(index, dir ?? "down"), size);
    const { seconds } = this.#uniforms;
    if (size > 0) {
      this.#actors.push((shop) => addGhost(shop, stance, this.looks.ghosts[kind], look, seconds.value));
    }
  }

  end(): void {
    this.#floorQuads = this.#painter.quads;
  }

  get #marks(): Mark[] {
    return [this.#solid.mark, this.#blended.mark];
  }

  get #detailed(): boolean {
    return this.#frame.near && cellOf(this.#grid!) >= SMALL_CELL_PX;
  }

  get #overlayHeight(): number {
    return this.#grid ? wallHeightOf(this.#grid) : 1;
  }

  #shop(fine: boolean): Workshop {
    return {
      solid: this.#solid,
      blended: this.#blended,
      models: fine ? this.#models.fine : this.#models.coarse,
    };
  }

  #rewind([solid, blended]: readonly Mark[]): void {
    this.#solid.rewind(solid);
    this.#blended.rewind(blended);
  }

  /** The share of the way that something of this rate covers in the frame. */
  #share(rate: number): number {
    return 1 - Math.exp(-rate * this.#frame.seconds);
  }

  #buildWalls(): void {
    const solid = this.#solid;
    const grid = this.#grid;
    const near = this.#builtNear = this.#frame.near;
    this.#rewind([EMPTY, EMPTY]);
    if (grid) {
      const pieces = traceWalls(grid, this.looks.wallArms, this.#detailed ? 5 : 1);
      addWalls(solid, grid, pieces);
      if (near) addTubes(this.#blended, grid, pieces);
    }
    solid.tint = [0.42, 0, 0, 0];
    addSquare(
      solid,
      (u, v) =>
        solid.vertex(
          SCREEN.width / 2 + u * (CASE.halfWidth - 12),
          0,
          SCREEN.height / 2 + v * (CASE.halfDepth - 12),
          0,
          0,
          0,
          SOLID.floor,
        ),
    );
    this.#afterWalls = this.#afterPickups = this.#marks;
    this.#pickupsKey = null;
  }

  /** Turns an actor towards the way that it goes. */
  #move(id: number, dir: Direction): Motion {
    const heading = Math.atan2(stepX(dir), stepY(dir));
    const motion = this.#motions.get(id) ?? { heading, gape: 1 };
    motion.heading += turnBetween(motion.heading, heading) * this.#share(RATES.turn);
    this.#motions.set(id, motion);
    return motion;
  }

  /** An actor shrinks as it turns invisible or enters a tunnel. One that is too wide for the corridors rides over the walls. */
  #stance({ x, y, scale }: ActorPosition, { heading }: Motion, size: number): Stance {
    const grid = this.#grid!;
    const cell = cellOf(grid);
    const inset = Math.min(x - grid.x, grid.x + grid.width - x, y - grid.y, grid.y + grid.height - y);
    return {
      x,
      y: 16 * scale > 1.01 * cell ? wallHeightOf(grid) : 0,
      z: y,
      scale: Math.min(scale, LARGEST_SCALE) * size * clamp(2 * inset / cell, 0.01, 1),
      heading,
      toViewer: this.#toViewer,
      lean: 1 - this.#frame.corridor,
    };
  }

  #setUniforms(): void {
    const { walls, rows, seconds } = this.#uniforms;
    const { still, corridor } = this.#frame;
    const [red, green, blue] = tintOf(this.#wallColour, 0);
    this.#rise += ((this.#floorQuads === null ? RESTING : 1) - this.#rise) *
      (still ? 1 : this.#share(RATES.walls));
    walls.value.set(red, green, blue, 1 + (CORRIDOR_WALLS - 1) * corridor).multiplyScalar(this.#rise);
    rows.value = this.atlas.rows;
    if (!still) seconds.value = (seconds.value + this.#frame.seconds) % (200 * Math.PI);
  }
}
