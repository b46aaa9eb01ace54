import { Vector3 } from "three";
import { clamp, fractionAt, lengthOf, turnBetween, within } from "../../core/shared/mod.ts";
import { type EmoteKind, LONGEST_STRIDE_METRES, type Tracking, type Visitor } from "../../core/world/mod.ts";
import type { Controls } from "../../engine/cabinet/mod.ts";
import type { Pose } from "../camera/pose.ts";
import { onPanel, PANEL_ROWS } from "../geometry/cabinet_shape.ts";
import { AXIS, worldPoint } from "../geometry/vector.ts";
import type { PlacedCabinet } from "../layout.ts";
import { FIGURE_RADIUS, FIGURE_SCALE } from "./figure_models.ts";

/** A person or a robot, as they are drawn in one frame. */
export interface ShownVisitor extends Visitor {
  readonly robot?: boolean;
}

/** What a figure's movement depends on, besides its visitor. */
export interface FigureContext {
  readonly eye: Pose;
  readonly reducedMotion: boolean;
  /** The cabinet that it stands at, and its controls. */
  readonly cabinet?: PlacedCabinet;
  readonly controls?: Controls;
}

/** How high a figure's head floats, in metres. They are small, so that a screen shows over its player. */
export const HEAD_HEIGHT = 0.8;

const SPACING = 2.5 * FIGURE_RADIUS;
const EMOTE_SECONDS = 2.2;
const REACH_METRES = 1;
const GLANCE_METRES = 3.5;
const BLINK_SECONDS = 0.14;
/** From the head of a headset's wearer to the point about which they lean. */
const TRUNK_METRES = 0.8;
const STEEPEST_LEAN = 0.4;

/** Where the right hand is, some seconds into each emote. The left mirrors it, except in a wave. */
const GESTURES: Readonly<Record<EmoteKind, (seconds: number) => readonly [number, number, number]>> = {
  wave: (seconds) => [-0.32 - 0.06 * Math.sin(11 * seconds), 0.2, 0.06],
  cheer: (seconds) => [-0.3, 0.24 + 0.04 * Math.sin(9 * seconds), 0.04],
  clap: (seconds) => [-0.1 - 0.06 * Math.sin(15 * seconds), -0.07, 0.3],
  laugh: () => [-0.19, -0.16, 0.16],
  phrase: () => [-0.32, 0, 0.14],
};

const target = new Vector3();

/** How one visitor's figure stands and moves. All that it follows is eased, so nothing snaps. */
export class Figure {
  /** The middle of its head. */
  readonly position = new Vector3();
  /** How far it is drawn from where it stands, so as not to overlap another. */
  readonly nudge = { x: 0, z: 0 };
  /** Its left and right hands, in its model's axes and units. */
  readonly hands = [new Vector3(0.26, -0.16, 0.04), new Vector3(-0.26, -0.16, 0.04)] as const;
  yaw: number;
  /** Radians forwards, and to its right. */
  lean = 0;
  roll = 0;
  /** Radians by which its head leans further forwards. */
  nod = 0;
  /** Its height, as a share of the usual. */
  stretch = 1;
  /** Where its eyes point: −1 to 1, to its left and upwards. */
  readonly gaze = { x: 0, y: 0 };
  eyesOpen = true;
  /** From 0 to 1: how widely it smiles. */
  joy = 0;
  opacity = 0;
  /** Seconds on a clock of its own, so that no two bob together. It stops with reduced motion. */
  clock: number;
  #speed = 0;
  /** In a headset, the place on the floor from which it leans. It trails behind the feet. */
  readonly #hips = new Vector3();

  constructor(public visitor: ShownVisitor) {
    const { id, pose } = visitor;
    this.position.set(pose.x, HEAD_HEIGHT, pose.z);
    this.#hips.copy(this.position);
    this.yaw = pose.yaw;
    this.clock = 100 * fractionAt(id, 0);
  }

  /** Whether it has the controls of its cabinet. */
  get playing(): boolean {
    const { cabinet, atTable, rank } = this.visitor;
    return cabinet !== null && !atTable && rank === 0;
  }

  /** Whether it stays exactly where its visitor is, when another is there too. */
  get fixed(): boolean {
    return this.playing || this.visitor.pose.tracking !== undefined;
  }

  /** How far it is from a point, across the floor. */
  metresTo({ x, z }: { readonly x: number; readonly z: number }): number {
    return lengthOf(x - this.position.x, z - this.position.z);
  }

  /** Moves it on by a frame, to a place on the floor. */
  update(x: number, z: number, seconds: number, context: FigureContext): void {
    const { position, visitor: { pose, emote, away, robot } } = this;
    const { cabinet, controls, reducedMotion } = context;
    const ease = 1 - Math.exp(-10 * seconds);
    const motion = reducedMotion ? 0 : 1;
    const speed = seconds > 0 ? Math.min(2.2, lengthOf(x - position.x, z - position.z) / seconds) : 0;
    this.#speed += (speed - this.#speed) * ease;
    this.clock += motion * seconds * (1 + this.#speed);
    this.yaw += turnBetween(this.yaw, pose.yaw) * Math.min(1, 2 * ease);

    const inReach = cabinet && lengthOf(x - cabinet.place.x, z - cabinet.place.z) < REACH_METRES;
    const panel = this.playing && inReach && !away ? cabinet : undefined;
    const gesture = this.#gesture;
    const beat = motion * (emote?.ageMs ?? 0) / 1000;
    const hop = gesture === "cheer" ? 0.12 * Math.abs(Math.sin(4.5 * beat)) : 0;
    const shake = gesture === "laugh" ? Math.sin(16 * beat) : 0;
    const bob = motion * Math.sin(2.4 * this.clock);
    const height = HEAD_HEIGHT + (away ? -0.1 : 0) + (robot ? 0.012 : 0.025) * bob + hop;
    position.set(x, position.y + (height - position.y) * Math.min(1, 2 * ease), z);

    const stick = panel && controls?.sticks[0];
    const lean = panel ? 0.2 - 0.05 * motion * (stick?.y ?? 0) : 0.1 * this.#speed - 0.35 * pose.pitch;
    const sway = 0.1 * (stick?.x ?? 0) + 0.03 * this.#speed * Math.sin(1.2 * this.clock);
    this.lean += ((away ? 0.25 : gesture === "laugh" ? -0.3 : lean) - this.lean) * ease;
    this.roll += ((gesture === "wave" ? -0.14 : motion * sway) - this.roll) * ease;
    this.stretch = robot ? 1 : 1 + 0.015 * bob + 0.03 * shake + 0.4 * hop;
    this.nod = 0;
    this.#smile(ease);
    this.eyesOpen = !away && (reducedMotion || this.clock % 4.3 > BLINK_SECONDS);
    this.#look(context.eye, cabinet !== undefined, ease);
    this.hands.forEach((hand, side) => {
      const mirror = side === 0 ? -1 : 1;
      if (gesture && (side === 1 || (gesture !== "wave" && gesture !== "phrase"))) {
        target.set(...GESTURES[gesture](beat)).x *= mirror;
      } else if (panel) this.#reach(panel, controls, side);
      else target.set(-0.265 * mirror, -0.16, 0.04 - 0.05 * this.#speed + 0.015 * mirror * bob);
      hand.lerp(target, Math.min(1, 2.5 * ease));
    });
  }

  /** Moves it on by a frame, to the head and hands of a headset's wearer. After a jump it fades in. */
  follow({ head, hands }: Tracking, seconds: number, reducedMotion: boolean): void {
    const { position, visitor: { pose, away } } = this;
    const jumped = this.metresTo(head) > LONGEST_STRIDE_METRES;
    if (jumped) this.opacity = 0;
    if (!reducedMotion) this.clock += seconds;
    position.copy(head);
    this.yaw = pose.yaw;
    this.#hips.lerp(target.set(pose.x, 0, pose.z), jumped ? 1 : 1 - Math.exp(-5 * seconds));
    const hips = this.#toModel(target.copy(this.#hips)).multiplyScalar(FIGURE_SCALE / TRUNK_METRES);
    this.lean = within(-hips.z, STEEPEST_LEAN);
    this.roll = within(hips.x, STEEPEST_LEAN);
    this.nod = (away ? 0.6 : -pose.pitch) - this.lean;
    this.stretch = 1;
    this.#smile(1 - Math.exp(-10 * seconds));
    this.hands.forEach((hand, side) => {
      const tracked = hands[side];
      if (tracked) this.#toModel(hand.copy(tracked));
      else hand.set(side === 0 ? 0.3 : -0.3, -0.62, 0.06);
    });
  }

  get #gesture(): EmoteKind | null {
    const { emote } = this.visitor;
    return emote && emote.ageMs < 1000 * EMOTE_SECONDS ? emote.kind : null;
  }

  #smile(ease: number): void {
    const gesture = this.#gesture;
    this.joy += ((!gesture ? 0 : gesture === "phrase" || gesture === "wave" ? 0.45 : 1) - this.joy) * ease;
  }

  /** Converts a point in the room to its model's axes and units. */
  #toModel(point: Vector3): Vector3 {
    return point.sub(this.position).applyAxisAngle(AXIS.y, Math.PI - this.yaw).divideScalar(FIGURE_SCALE);
  }

  /** Its eyes go to the screen, or else to the player if they are near and in front, or else where it looks. */
  #look(eye: Pose, atCabinet: boolean, ease: number): void {
    const { position, gaze, visitor: { pose } } = this;
    const east = eye.x - position.x;
    const south = eye.z - position.z;
    const aside = turnBetween(this.yaw, Math.atan2(-east, -south));
    const glances = !atCabinet && Math.abs(aside) < 0.9 && lengthOf(east, south) < GLANCE_METRES;
    const across = glances ? 1.5 * aside : 4 * turnBetween(this.yaw, pose.yaw);
    const up = atCabinet ? 0.8 : clamp(2 * pose.pitch + (glances ? 0.5 : 0.2), -1, 1);
    gaze.x += (within(across, 1) - gaze.x) * ease;
    gaze.y += (up - gaze.y) * ease;
  }

  /** Aims a hand at a panel: the left at the first stick, and the right at a button. */
  #reach({ place, art: { panel } }: PlacedCabinet, controls: Controls | undefined, side: number): void {
    const tilt = controls?.sticks[0];
    const pressed = controls?.buttons.indexOf(true) ?? -1;
    const point = side === 0
      ? onPanel(
        (panel.sticks[0] ?? 0) + 0.03 * (tilt?.x ?? 0),
        PANEL_ROWS.stick + 0.03 * (tilt?.y ?? 0),
        0.085,
      )
      : onPanel(
        panel.buttons[Math.max(0, pressed)]?.[0] ?? 0.15,
        PANEL_ROWS.button + 0.03,
        pressed < 0 ? 0.08 : 0.04,
      );
    this.#toModel(target.copy(worldPoint(place, point)));
  }
}

/** Visitors walk through one another, so their figures ease aside. Those at the controls or in a headset keep their places. */
export function nudgeApart(figures: readonly Figure[], seconds: number): void {
  const push = Math.min(0.5, 8 * seconds);
  for (const figure of figures) {
    const { nudge, position, fixed } = figure;
    for (const other of fixed ? [] : figures) {
      const gap = figure.metresTo(other.position);
      if (other === figure || gap >= SPACING) continue;
      // Two on the very same spot each take a way of their own.
      const way = gap < 1e-3
        ? 2.4 * figure.visitor.id
        : Math.atan2(position.z - other.position.z, position.x - other.position.x);
      nudge.x += Math.cos(way) * (SPACING - gap) * push;
      nudge.z += Math.sin(way) * (SPACING - gap) * push;
    }
  }
}
