import type { CabinetId } from "../arcade/floor_plan.ts";
import { replayOffer } from "../cabinets/maze/replay_offer.ts";
import type { Venue } from "../cabinets/venue.ts";
import { LastReplay } from "../storage/last_replay.ts";
import { MazeLibrary } from "../storage/mazes.ts";
import { followOtherTabs } from "../storage/other_tabs.ts";
import { HighScores } from "../storage/scores.ts";
import type { Store } from "../storage/store.ts";
import type { Device } from "./input/device.ts";
import type { Dialogs } from "./menus/dialogs.ts";
import { notify } from "./menus/notices.ts";
import type { Settings } from "./settings.ts";
import type { Speaker } from "./sound/speaker.ts";

/** The parts of the page that serve the cabinets. */
export interface VenueParts {
  readonly store: Store;
  readonly settings: Settings;
  readonly device: Device;
  readonly speaker: Speaker;
  readonly dialogs: Dialogs;
  /** The seed of every game, or null for a new one each time. */
  readonly seed: number | null;
}

/** 32 bits that cannot be guessed. Unlike `crypto.randomUUID`, it works over plain HTTP. */
export function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** What all the cabinets share, and each one's own view of it. */
export class Venues {
  readonly scores: HighScores;
  readonly mazes: MazeLibrary;
  readonly #lastReplay: LastReplay;

  constructor(private readonly parts: VenueParts) {
    this.scores = new HighScores(parts.store);
    this.mazes = new MazeLibrary(parts.store, Date.now);
    this.#lastReplay = new LastReplay(
      parts.store,
      (replay) => parts.dialogs.keepReplay(() => replayOffer(replay)),
    );
    followOtherTabs(parts.store, globalThis);
  }

  /** The venue of one cabinet. */
  of(id: CabinetId): Venue {
    const { store, settings, device, speaker, dialogs, seed } = this.parts;
    return {
      store,
      scores: this.scores,
      mazes: this.mazes,
      preferences: () => settings,
      seed: () => seed ?? randomWord(),
      now: Date.now,
      uniqueId: () => `${randomWord().toString(36)}-${randomWord().toString(36)}`,
      sound: (cue) => speaker.play(id, cue),
      notify,
      share: (offer) => dialogs.share(offer),
      confirm: (question) => dialogs.confirm(question),
      keepReplay: (replay) => this.#lastReplay.keep(replay),
      prompt: (binding, tap) => device.prompt(binding, tap),
    };
  }
}
