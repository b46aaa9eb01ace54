import type { Game, Playback } from "../../../core/waka/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import type { SceneStack } from "../../../engine/scenes/mod.ts";
import type { Presenter } from "../presenter.ts";

/** A replay, and the cabinet that shows it. */
export interface ReplayContext {
  readonly host: CabinetHost;
  readonly stack: SceneStack;
  readonly playback: Playback;
  /** Makes a presenter of its states, with no effects left over from another showing. */
  present(): Presenter<Game>;
}
