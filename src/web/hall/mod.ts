// Wires the hall into the page. It is loaded after the first frame.
import type { HallParts, HallPresence } from "./presence.ts";

/** Opens the hall, and gives what to call in each frame. */
export function openHall(_parts: HallParts): (seconds: number) => void {
  const _presence: HallPresence = {
    visitors: [],
    ownScreen: { start: () => true, append: () => true, stop() {} },
    screen: () => null,
  };
  return () => {};
}
