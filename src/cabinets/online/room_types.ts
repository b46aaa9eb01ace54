import type { Coop } from "../../core/waka/mod.ts";
import type { ConfirmedResult, RoomView } from "../../net/mod.ts";

/** All that this cabinet draws of a room. */
export type RoomState = RoomView<Coop>;

/** How a game in a room ended. */
export type RoomResult = ConfirmedResult<Coop>;
