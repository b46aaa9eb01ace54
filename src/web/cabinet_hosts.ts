import { LastReplay, MazeLibrary, shareableReplay } from "../cabinets/maze/mod.ts";
import type { CabinetHost } from "../engine/cabinet/mod.ts";
import { followOtherTabs, HighScores, type KeyValueStore } from "../engine/storage/mod.ts";
import type { CabinetId } from "../room/mod.ts";
import type { AudioPlayer } from "./audio_player.ts";
import type { Device } from "./input/device.ts";
import type { Dialogs } from "./menus/dialogs.ts";
import { notify } from "./menus/notices.ts";
import type { EffectiveOptions } from "./settings.ts";

/** The parts of the page that serve the cabinets. */
export interface CabinetHostParts {
  readonly store: KeyValueStore;
  readonly settings: EffectiveOptions;
  readonly device: Device;
  readonly audio: AudioPlayer;
  readonly dialogs: Dialogs;
  /** The seed of every game, or null for a new one each time. */
  readonly seed: number | null;
}

/** 32 bits that cannot be guessed. Unlike `crypto.randomUUID`, it works over plain HTTP. */
export function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** What all the cabinets share, and each one's own view of it. */
export class CabinetHosts {
  readonly scores: HighScores;
  readonly mazes: MazeLibrary;
  readonly #lastReplay: LastReplay;

  constructor(private readonly parts: CabinetHostParts) {
    this.scores = new HighScores(parts.store);
    this.mazes = new MazeLibrary(parts.store, Date.now);
    this.#lastReplay = new LastReplay(
      parts.store,
      (replay) => parts.dialogs.keepReplay(() => shareableReplay(replay)),
    );
    followOtherTabs(parts.store, globalThis);
  }

  /** The venue of one cabinet. */
  of(id: CabinetId): CabinetHost {
    const { store, settings, device, audio, dialogs, seed } = this.parts;
    return {
      store,
      scores: this.scores,
      mazes: this.mazes,
      preferences: () => settings,
      seed: () => seed ?? randomWord(),
      now: Date.now,
      uniqueId: () => `${randomWord().toString(36)}-${randomWord().toString(36)}`,
      sound: (cue) => audio.play(id, cue),
      notify,
      share: (offer) => dialogs.share(offer),
      confirm: (question) => dialogs.confirm(question),
      keepReplay: (replay) => this.#lastReplay.keep(replay),
      prompt: (binding, tap) => device.prompt(binding, tap),
    };
  }
}
