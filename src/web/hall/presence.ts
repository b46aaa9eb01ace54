// What the hall gives to the code that draws it.
import type { Visitor } from "../../core/world/mod.ts";
import type { ScreenWriter } from "../../net/mod.ts";
import type { AudioPlayer } from "../audio_player.ts";
import type { Cabinet } from "../cabinet.ts";
import type { CabinetHosts } from "../cabinet_hosts.ts";
import type { FrameRenderer } from "../frame_renderer.ts";
import type { Dialogs } from "../menus/dialogs.ts";
import type { Navigation } from "../navigation.ts";
import type { EffectiveOptions, Options } from "../options.ts";

export type { ScreenWriter };

/** The parts of the page that the hall works with. */
export interface HallParts {
  readonly hosts: CabinetHosts;
  readonly cabinets: readonly Cabinet[];
  readonly navigation: Navigation;
  readonly frameRenderer: FrameRenderer;
  readonly dialogs: Dialogs;
  readonly audio: AudioPlayer;
  readonly settings: EffectiveOptions;
  readonly options: Options;
}

/** Another visitor's game. A new start makes a new object. */
export interface ScreenFeed {
  readonly visitor: number;
  /** The start, and then all that was appended. It only grows, and it is a stranger's data. */
  readonly entries: readonly unknown[];
}

/** Who else is in the room. It is empty on a static host, and for a player who visits alone. */
export interface HallPresence {
  /** As they are in this frame, without those whom the player has hidden. */
  readonly visitors: readonly Visitor[];
  readonly ownScreen: Pick<ScreenWriter, "start" | "append" | "stop">;
  /** The game of the visitor at a cabinet's controls, unless that is the player or is hidden. */
  screen(cabinet: string): ScreenFeed | null;
}
