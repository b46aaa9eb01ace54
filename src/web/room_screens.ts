import { SCREEN, type ScreenRenderer } from "../engine/draw/mod.ts";
import { type GraphicsSettings, type RoomView, TABLE_SEAT } from "../room/mod.ts";
import type { Cabinet } from "./cabinet.ts";
import type { LoadLimiter } from "./on_demand.ts";

const SMALLEST_TEXTURE_PX = SCREEN.height / 2;
const LARGEST_TEXTURE_PX = SCREEN.height * 2;
/** A screen in the room is repainted once in as many frames as its height goes into this. */
const REPAINT_PX = 600;
const SLOWEST_REPAINT_FRAMES = 6;

/** What the screens that are not being played get: texels for each pixel shown, and repaints in one frame. */
const BUDGETS = {
  low: { texels: 0.4, repaints: 1 },
  medium: { texels: 0.8, repaints: 1 },
  high: { texels: 0.8, repaints: 2 },
} as const;

/** The size of texture for a screen that stands `shownPx` tall. It keeps its size unless that is well off. */
function textureHeight(shownPx: number, currentPx: number): number {
  let height = SMALLEST_TEXTURE_PX;
  while (height < shownPx && height < LARGEST_TEXTURE_PX) height *= 2;
  return currentPx === 2 * height && shownPx > 0.8 * height ? currentPx : height;
}

/** Keeps the textures of the room's screens up to date: it loads, sizes and repaints those that can be seen. */
export class RoomScreens {
  quality: GraphicsSettings["quality"] = "high";

  constructor(
    private readonly room: RoomView,
    private readonly cabinets: readonly Cabinet[],
    private readonly screenRenderer: ScreenRenderer,
    private readonly loads: LoadLimiter,
  ) {}

  /** Paints for a frame. `current` is the cabinet last stepped up to, and `playing` says whether the player is still there. */
  paint(current: Cabinet, playing: boolean): void {
    const { rig } = this.room;
    if (rig.seat === TABLE_SEAT) {
      return rig.pose.seated < 1 || rig.headset ? this.#paintOthers(null, rig.headset !== null) : undefined;
    }
    const played = playing || rig.moving ? current : null;
    if (played) this.#paintPlayed(played);
    // From the seat, the other screens are hidden.
    if (playing && !rig.moving && !rig.headset) {
      for (const cabinet of this.cabinets) cabinet.seen = cabinet === played;
    } else this.#paintOthers(played, !playing || rig.headset !== null);
  }

  #paintPlayed(cabinet: Cabinet): void {
    const { width, height } = this.room.seatedRect();
    const shownPx = this.room.rig.gliding ? this.room.screenHeightPx(cabinet.id) : height;
    // With no mipmaps it would shimmer from across the room.
    if (2 * shownPx < height) cabinet.size(SCREEN.height, false);
    else cabinet.size(height, true, width);
    cabinet.seen = true;
    if (cabinet.stale) cabinet.paint(this.screenRenderer);
  }

  /** Repaints the screens in view that have waited longest for their size. */
  #paintOthers(played: Cabinet | null, walking: boolean): void {
    const { texels, repaints } = BUDGETS[this.quality];
    const due: [overdue: number, Cabinet][] = [];
    for (const cabinet of this.cabinets) {
      if (cabinet === played) continue;
      const shownPx = this.room.screenHeightPx(cabinet.id);
      cabinet.seen = shownPx > 0;
      if (!cabinet.seen) continue;
      if (walking) this.loads.request(cabinet);
      cabinet.size(textureHeight(shownPx * texels, cabinet.heightPx), false);
      const wait = Math.min(SLOWEST_REPAINT_FRAMES, REPAINT_PX / shownPx);
      if (!cabinet.lit) cabinet.paint(this.screenRenderer);
      else if (++cabinet.paintAge >= wait && cabinet.stale) due.push([cabinet.paintAge / wait, cabinet]);
    }
    due.sort(([a], [b]) => b - a);
    for (const [, cabinet] of due.slice(0, repaints)) cabinet.paint(this.screenRenderer);
  }
}
