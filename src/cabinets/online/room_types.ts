import type { Coop } from "../../core/waka/mod.ts";
import type { ClientView, ConfirmedResult } from "../../net/mod.ts";

/** All that this cabinet draws of a room. */
export type RoomState = ClientView<Coop>;

/** How a game in a room ended. */
export type RoomResult = ConfirmedResult<Coop>;
