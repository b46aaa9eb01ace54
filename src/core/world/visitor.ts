import type { Placement } from "./layout.ts";

/** A tracked head or hand: metres from the visitor's feet, and a rotation as a quaternion. */
export interface TrackedPart {
  readonly position: readonly [x: number, y: number, z: number];
  readonly rotation: readonly [x: number, y: number, z: number, w: number];
}

/** Where a visitor stands and looks. At yaw 0 they look north, and a positive pitch is upwards. */
export interface VisitorPose extends Placement {
  readonly pitch: number;
  /** Reserved for a headset. Nothing sets either yet. */
  readonly head?: TrackedPart;
  readonly hands?: readonly [left: TrackedPart | null, right: TrackedPart | null];
}

/** How a figure moves during an emote. */
export type EmoteKind = "wave" | "cheer" | "clap" | "laugh" | "phrase";

/** Someone else in the room, as they are drawn in one frame. */
export interface Visitor {
  /** Steady for as long as they stay. */
  readonly id: number;
  readonly initials: string;
  /** An index into the palette, which may be past its end. */
  readonly colour: number;
  /** A hat's id. An empty or unknown one is no hat. */
  readonly hat: string;
  readonly pose: VisitorPose;
  /** The cabinet that they play. */
  readonly cabinet: string | null;
  /** 0 for the one at its controls. The others stand behind. */
  readonly rank: number;
  /** Whether their tab is hidden. */
  readonly away: boolean;
  /** Whether they have a room open to the hall at `cabinet`. */
  readonly waiting: boolean;
  readonly emote: { readonly text: string; readonly kind: EmoteKind; readonly ageMs: number } | null;
}
