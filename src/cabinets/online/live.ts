import { buildLevel, COOP, type Coop } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { LiveFeeds } from "../../engine/scenes/mod.ts";
import { MazePresenter, type RoomFeedParts, withRoomFeeds } from "../maze/mod.ts";

/** The feeds of Waka and Ms. Waka, on one computer and online. */
export function coopFeeds(
  host: CabinetHost,
  local: LiveFeeds,
  client: RoomFeedParts<Coop>["client"],
): LiveFeeds {
  return withRoomFeeds(host, local, {
    config: COOP,
    client,
    present({ name, source }) {
      const level = buildLevel(source);
      return { level, presenter: new MazePresenter(level, name.toUpperCase()) };
    },
  });
}
