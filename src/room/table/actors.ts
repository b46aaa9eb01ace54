// How Waka, the ghosts and the pick-ups are put together. Each is made facing +z.
import { type BufferGeometry, Euler, Matrix4, Vector3 } from "three";
import { TURN, turnBetween } from "../../core/shared/mod.ts";
import { COLOUR, type GhostLook, type MazeSink } from "../../engine/draw/mod.ts";
import type { ToyShape } from "../decor.ts";
import { type DynamicMesh, type Tint, tintOf } from "./dynamic_mesh.ts";
import { addOrb, addPool } from "./glows.ts";
import { addModel, type Models } from "./models.ts";

/** What sets a kind of ghost apart. */
export interface GhostShape extends ToyShape {
  readonly colour: number;
  readonly expression?: "sleepy" | "angry";
}

/** Where an actor stands, in the table's axes. */
export interface Stance {
  readonly x: number;
  /** The height of the ground under it. */
  readonly y: number;
  readonly z: number;
  readonly scale: number;
  /** Radians anticlockwise from facing +z, seen from above. */
  readonly heading: number;
  /** The heading that would face the viewer. */
  readonly toViewer: number;
  /** From 0 to 1: how far it poses for someone above, so that its face and its outline show whichever way it goes. */
  readonly lean: number;
}

/** What actors are added to, and made of. */
export interface Workshop {
  readonly solid: DynamicMesh;
  readonly blended: DynamicMesh;
  readonly models: Models;
}

const WAKA = { radius: 11.5, height: 13, widestGape: 0.72 };
const GHOST = { radius: 10.5, hem: 5, backTilt: 0.45 };
const POOL_RADIUS = 27;
/** A smaller can is only a red light: a large maze may hold thousands. */
const SMALLEST_CAN_SCALE = 0.45;
/** The share of a death in which Waka spins away. Sparks fly for the rest. */
const FOLDING = 0.7;
const SPARKS = 10;
const YELLOW = tintOf(COLOUR.waka, 0.15);
const MOUTH = tintOf(0x7a1020, 1);
const WHITE = tintOf(COLOUR.white, 0.6);
const PUPIL = tintOf(0x10103c, 0);
const BOW = tintOf(0xff2d78, 0.2);
const RED = tintOf(COLOUR.red, 0.3);
const PEACH = tintOf(COLOUR.fruit, 0.8);
const FRUIT = tintOf(0xffcf9c, 0.42);
const SUPER_FRUIT = tintOf(0xffc060, 0.33);
const TINY_CAN = tintOf(COLOUR.red, 0.5);
const FRUIT_POOL = tintOf(0x48281c, 0);

const euler = new Euler(0, 0, 0, "YXZ");
const vector = new Vector3();
const step = new Matrix4();
const placed = new Matrix4();

/** A frame in the table's axes, in which `radius` pixels are one unit. */
function frameAt(x: number, y: number, z: number, radius: number, heading = 0): Matrix4 {
  return new Matrix4().makeRotationY(heading).scale(vector.setScalar(radius)).setPosition(x, y, z);
}

/** A frame within another: moved, turned to the left, tipped up at the front, rolled and scaled. */
function inside(
  frame: Matrix4,
  [x, y, z]: readonly number[],
  turn = 0,
  tip = 0,
  roll = 0,
  scale = 1,
): Matrix4 {
  step.makeRotationFromEuler(euler.set(-tip, turn, roll)).scale(vector.setScalar(scale)).setPosition(x, y, z);
  return frame.clone().multiply(step);
}

function addPart(
  solid: DynamicMesh,
  model: BufferGeometry,
  tint: Tint,
  frame: Matrix4,
  width = 1,
  height = width,
  depth = width,
): void {
  solid.tint = tint;
  addModel(solid, model, placed.copy(frame).scale(vector.set(width, height, depth)));
}

function addGlow({ blended }: Workshop, { x, z, scale }: Stance, colour: number): void {
  blended.tint = tintOf(colour, 0);
  addPool(blended, x, z, POOL_RADIUS * scale);
}

/** Adds Waka, or with a `bow` Ms. Waka. `gape` and `death` run from 0 to 1. */
export function addWaka(shop: Workshop, stance: Stance, gape: number, bow: boolean, death: number): void {
  const { solid, models } = shop;
  const { x, y, z, scale, heading, toViewer, lean } = stance;
  if (death >= FOLDING) return addSparks(shop, stance, (death - FOLDING) / (1 - FOLDING));
  const folded = death / FOLDING;
  const radius = WAKA.radius * scale * (1 - folded ** 3);
  const upright = frameAt(x, y + WAKA.height * scale, z, radius, heading + 2 * TURN * folded ** 2);
  // He rolls onto his side, so that his mouth shows in profile.
  const towards = Math.cos(heading - toViewer);
  const roll = (Math.sin(heading - toViewer) < -0.1 ? 1 : -1) * (0.85 + 0.7 * Math.abs(towards));
  const body = inside(upright, [0, 0, 0], 0, lean * (0.2 * towards ** 2 - 0.25 * towards), lean * roll);
  const angle = 0.03 + WAKA.widestGape * (gape + folded);
  const upper = inside(body, [0, 0, 0], 0, angle);
  // The lower jaw is a little smaller, so that the two do not flicker where they overlap.
  for (const jaw of [upper, inside(body, [0, 0, 0], 0, -angle, Math.PI, 0.985)]) {
    addPart(solid, models.dome, YELLOW, jaw);
    addPart(solid, models.disc, MOUTH, jaw);
  }
  const face = inside(body, [0, 0, 0], 0, angle / 2);
  for (const side of [-1, 1]) {
    addPart(solid, models.ball, PUPIL, inside(face, [side * 0.52, 0.64, 0.4]), 0.17, 0.2);
    if (bow) {
      addPart(
        solid,
        models.cone,
        BOW,
        inside(face, [0, 1.05, side * 0.65 - 0.35], 0, side * Math.PI / 2),
        0.36,
        0.75,
      );
    }
  }
  if (bow) addPart(solid, models.ball, BOW, inside(face, [0, 1.05, -0.35]), 0.2);
  addGlow(shop, stance, COLOUR.waka);
}

function addSparks({ blended }: Workshop, { x, y, z, scale }: Stance, progress: number): void {
  const reach = (4 + 22 * progress) * scale;
  blended.tint = tintOf(COLOUR.waka, 0.35);
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = TURN * spark / SPARKS;
    const height = y + (WAKA.height + 8 * progress) * scale;
    addOrb(
      blended,
      x + reach * Math.cos(angle),
      height,
      z + reach * Math.sin(angle),
      7 * scale * (1 - progress),
    );
  }
}

/** Adds a ghost, whose hem ripples as `seconds` pass. All frightened ghosts share one shape. */
export function addGhost(
  shop: Workshop,
  stance: Stance,
  own: GhostShape,
  look: GhostLook,
  seconds: number,
): void {
  const { solid, models } = shop;
  const { x, y, z, scale, heading, toViewer, lean } = stance;
  const frightened = look === "frightened" || look === "pale";
  const shape: GhostShape = look === "hunting"
    ? own
    : { colour: look === "pale" ? COLOUR.white : COLOUR.frightened };
  const skin = tintOf(shape.colour, 0.2);
  const bearing = turnBetween(toViewer, heading);
  const across = lean * Math.sin(bearing);
  const away = -lean * Math.cos(bearing);
  const standing = frameAt(x, y + GHOST.hem * scale, z, GHOST.radius * scale, toViewer);
  const body = inside(standing, [0, 0.3 * lean, 0.2 * lean], (1 - lean) * bearing, GHOST.backTilt * lean);
  const head = inside(body, [0, 0.78, 0], 0.45 * across, 0.25 + 0.25 * away);
  const gaze = inside(new Matrix4(), [0, 0, 0], 0.6 * across, 0.2 + 0.55 * away);
  if (look !== "eyes") {
    addPart(solid, models.body(shape.crown), skin, inside(body, [0, 0, 0], 3 * seconds));
    addGlow(shop, stance, shape.colour);
  }
  for (const side of [-1, 1]) {
    const eye = inside(head, [side * 0.38, 0, shape.expression === "sleepy" ? 0.92 : 0.8]);
    if (frightened) addPart(solid, models.ball, look === "pale" ? RED : PEACH, eye, 0.24);
    else addEye(shop, eye, gaze, side, shape, skin);
    if (!shape.horns) continue;
    addPart(solid, models.cone, skin, inside(body, [side * 0.6, 1.35, -0.1], 0, 0, -side * 0.4), 0.34, 1);
  }
  if (!frightened) return;
  for (let tooth = -2; tooth <= 2; tooth++) {
    const lip = inside(
      inside(head, [0, 0, 0], 0.27 * tooth, -0.42),
      [0, 0, 0.99],
      0,
      0,
      tooth % 2 ? 0.7 : -0.7,
    );
    addPart(solid, models.ball, look === "pale" ? RED : PEACH, lip, 0.2, 0.07, 0.07);
  }
}

/** Adds an eye, whose pupil is turned by `gaze`. */
function addEye(
  { solid, models }: Workshop,
  eye: Matrix4,
  gaze: Matrix4,
  side: number,
  { expression }: GhostShape,
  skin: Tint,
): void {
  addPart(solid, models.ball, WHITE, eye, 0.37, 0.42);
  addPart(solid, models.ball, PUPIL, inside(eye.clone().multiply(gaze), [0, 0, 0.25]), 0.2);
  if (!expression) return;
  const angry = expression === "angry";
  addPart(
    solid,
    models.dome,
    skin,
    inside(eye, [0, 0, 0], 0, angry ? 1.25 : 0.85, angry ? side * 0.5 : 0),
    0.41,
    0.45,
    0.45,
  );
}

/** Adds a fruit, a SuperFruit or a can. With `pooled`, it lights the floor. */
export function addPickup(
  { solid, blended, models }: Workshop,
  kind: Parameters<MazeSink["pickup"]>[0],
  { x, z, scale }: Pick<Stance, "x" | "z" | "scale">,
  pooled: boolean,
): void {
  const size = kind === "fruit" ? 1 : 3;
  blended.tint = FRUIT_POOL;
  if (pooled) addPool(blended, x, z, 6 * size * scale);
  // In a large maze the fruit is dimmed, so as not to outshine the walls.
  const [red, green, blue, core] = FRUIT;
  const light = Math.min(1, 1.8 * scale);
  blended.tint = kind === "fruit" ? [red * light, green * light, blue * light, core] : SUPER_FRUIT;
  if (kind !== "soda") return addOrb(blended, x, 8 * scale, z, 5.4 * size * scale);
  blended.tint = TINY_CAN;
  if (scale < SMALLEST_CAN_SCALE) return addOrb(blended, x, 8 * scale, z, 5.4 * size * scale);
  const can = inside(frameAt(x, 5 * scale, z, 5.5 * scale), [0, 0, 0], 0, 0.3, 0.2);
  addPart(solid, models.drum, WHITE, can, 1, 3);
  addPart(solid, models.drum, RED, inside(can, [0, 0.35, 0]), 1.07, 0.9);
  addPart(solid, models.drum, RED, inside(can, [0, 1.75, 0]), 1.07, 0.9);
}
