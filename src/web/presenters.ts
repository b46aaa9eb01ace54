import type { ScreenRenderer } from "../engine/draw/mod.ts";
import type { RoomView } from "../room/mod.ts";
import type { Cabinet } from "./cabinet.ts";
import type { RoomScreens } from "./room_screens.ts";

/** One way of showing the arcade: flat, as a room in the window, or in a headset. */
export interface Presenter {
  /** Reads the devices that come with it, before the frame's ticks. */
  poll?(seconds: number): void;
  /** Draws a frame. `current` is the cabinet last stepped up to, and `playing` says whether the player is still there. */
  draw(current: Cabinet, playing: boolean): void;
}

/** Shows one screen alone, as tall as `heightPx` gives. */
export function flatPresenter(
  cabinets: readonly Cabinet[],
  screenRenderer: ScreenRenderer,
  heightPx: () => number,
): Presenter {
  return {
    draw(current) {
      for (const cabinet of cabinets) cabinet.seen = cabinet === current;
      // A canvas that is not drawn on keeps its picture.
      if (current.stale) current.paint(screenRenderer, heightPx());
    },
  };
}

/** Shows the room in the window. */
export function roomPresenter(room: RoomView, screens: RoomScreens): Presenter {
  return {
    draw(current, playing) {
      screens.paint(current, playing);
      room.render();
    },
  };
}
