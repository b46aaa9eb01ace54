import { type Direction, stepX, stepY } from "../../../core/shared/mod.ts";
import { type GhostKind, GHOSTS, type Pickup } from "../../../core/waka/mod.ts";
import { type ActorPosition, ART_BOX, COLOUR, type Painter } from "../../../engine/draw/mod.ts";
import { GHOST_FRAMES, MOUTH_FRAMES, SKIRT_FRAMES, STILLS, WAKA_FRAMES } from "./sprites.ts";

export type { ActorPosition };

const MOUTH_TICKS = 8;
const OPEN_FRAME = 3;
const RIPPLE_TICKS = 5;
const FRUIT_PX = 4;

/** The clockwise turn that makes a right-facing sprite face `dir`. */
function angleOf(dir: Direction): number {
  return Math.atan2(stepY(dir), stepX(dir));
}

/** Whether Waka's mouth is open in this tick. */
export function isMouthOpen(tick: number): boolean {
  return Math.floor(tick / MOUTH_TICKS) % 2 === 0;
}

/** Waka in seat 0, or Ms. Waka with her bow in seat 1. */
export function paintWaka(
  painter: Painter,
  { x, y, scale }: ActorPosition,
  seat: number,
  dir: Direction,
  open: boolean,
  alpha = 1,
): void {
  painter.sprite(WAKA_FRAMES[open ? OPEN_FRAME : 0], x, y, ART_BOX * scale, COLOUR.waka, alpha, angleOf(dir));
  const aheadX = stepX(dir) * scale;
  const aheadY = stepY(dir) * scale;
  const upX = aheadX === 0 ? -scale : 0;
  const upY = aheadX === 0 ? 0 : -scale;
  painter.sprite("disc", x - aheadX + 6.5 * upX, y - aheadY + 6.5 * upY, 3.6 * scale, COLOUR.black);
  if (seat === 0) return;
  const bowX = 9.5 * upX - 7 * aheadX;
  const bowY = 9.5 * upY - 7 * aheadY;
  const bowAngle = Math.atan2(bowY, bowX) + Math.PI / 2;
  painter.sprite(STILLS.bow, x + bowX, y + bowY, 15 * scale, 0xff2d78, alpha, bowAngle);
}

/** A caught Waka, who spins, folds away and pops as `progress` goes from 0 to 1. */
export function paintDeath(painter: Painter, at: ActorPosition, dir: Direction, progress: number): void {
  const { x, y, scale } = at;
  const folded = progress / 0.7;
  if (folded < 1) {
    const frame = OPEN_FRAME + Math.floor(folded * (MOUTH_FRAMES - OPEN_FRAME));
    painter.sprite(WAKA_FRAMES[frame], x, y, ART_BOX * scale, COLOUR.waka, 1, angleOf(dir) + 7 * folded ** 2);
  } else {
    const popped = (progress - 0.7) / 0.3;
    painter.sprite("burst", x, y, (14 + 24 * popped) * scale, COLOUR.waka, 1 - popped ** 2);
  }
}

function skirtFrame(tick: number): number {
  return Math.floor(tick / RIPPLE_TICKS) % SKIRT_FRAMES;
}

/** A ghost whose eyes look where it goes. */
export function paintGhost(
  painter: Painter,
  at: ActorPosition,
  kind: GhostKind,
  dir: Direction | null,
  tick: number,
): void {
  const { colour, expression } = GHOSTS[kind];
  painter.sprite(GHOST_FRAMES[kind][skirtFrame(tick)], at.x, at.y, ART_BOX * at.scale, colour);
  paintEyes(painter, at, dir, expression === "sleepy" ? colour : null);
}

/** A ghost's eyes, which are all that is left of an eaten one. Sleepy ones have lids. */
export function paintEyes(
  painter: Painter,
  { x, y, scale }: ActorPosition,
  dir: Direction | null,
  lidColour: number | null = null,
): void {
  const lookX = dir === null ? 0 : stepX(dir) * scale;
  const lookY = dir === null ? 0 : stepY(dir) * scale;
  for (let side = -1; side <= 1; side += 2) {
    const eyeX = x + side * 4.6 * scale + lookX;
    const eyeY = y - 1.5 * scale + lookY;
    painter.sprite("disc", eyeX, eyeY, 8 * scale, COLOUR.white);
    painter.sprite("disc", eyeX + 1.8 * lookX, eyeY + 1.8 * lookY, 4.2 * scale, 0x141450);
    if (lidColour !== null) {
      painter.rect(eyeX - 4.5 * scale, eyeY - 5 * scale, 9 * scale, 3.6 * scale, lidColour);
    }
  }
}

/** The one look that all frightened ghosts share. `pale` is the other half of their blink. */
export function paintFrightened(
  painter: Painter,
  { x, y, scale }: ActorPosition,
  tick: number,
  pale: boolean,
  alpha = 1,
): void {
  const body = pale ? COLOUR.white : COLOUR.frightened;
  const face = pale ? COLOUR.red : COLOUR.fruit;
  painter.sprite(GHOST_FRAMES.frightened[skirtFrame(tick)], x, y, ART_BOX * scale, body, alpha);
  painter.sprite(STILLS.fear, x, y, ART_BOX * scale, face, alpha);
  painter.sprite("ring", x - 4 * scale, y - 3 * scale, 5.5 * scale, face, alpha);
  painter.sprite("ring", x + 4 * scale, y - 3 * scale, 5.5 * scale, face, alpha);
}

/** A fruit, a SuperFruit or a can. */
export function paintPickup(painter: Painter, pickup: Pickup, x: number, y: number, scale: number): void {
  if (pickup === "soda") {
    const size = 20 * Math.max(scale, 0.45);
    painter.sprite(STILLS.can, x, y, size, COLOUR.white);
    return painter.sprite(STILLS.canLabel, x, y, size, COLOUR.red);
  }
  // Whole pixels make every dot look the same, and two keep it visible in the largest maze,
  // where it is dimmed so as not to outshine the walls.
  const size = Math.max(2 * painter.pixel, painter.snap(FRUIT_PX * scale)) * (pickup === "fruit" ? 1 : 2);
  const left = painter.snap(x - size / 2);
  const top = painter.snap(y - size / 2);
  const alpha = pickup === "fruit" ? Math.min(1, 2.2 * scale) : 1;
  painter.sprite("disc", left + size / 2, top + size / 2, size * 1.1, COLOUR.fruit, alpha);
}
