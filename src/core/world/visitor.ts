import type { Placement } from "./layout.ts";

/** A point in the room's axes, with y up from the floor. */
export interface RoomPoint {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Where the wearer of a headset has their head and hands. */
export interface Tracking {
  readonly head: RoomPoint;
  /** The left and the right. A hand that is not tracked is null. */
  readonly hands: readonly (RoomPoint | null)[];
}

/** Where a visitor stands and looks. At yaw 0 they look north, and a positive pitch is upwards. */
export interface VisitorPose extends Placement {
  readonly pitch: number;
  /** Set while they wear a headset. */
  readonly tracking?: Tracking;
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
  /** Whether they play its game at the maze table. */
  readonly atTable?: boolean;
  /** 0 for the one at its controls, or first at the table. The others stand behind. */
  readonly rank: number;
  /** Whether their tab is hidden. */
  readonly away: boolean;
  /** Whether they have a room open to the hall at `cabinet`. */
  readonly waiting: boolean;
  readonly emote: { readonly text: string; readonly kind: EmoteKind; readonly ageMs: number } | null;
}
