import { followLastReplay, MazeLibrary, type MazeServer, shareableReplay } from "../cabinets/maze/mod.ts";
import { COMMON_SOUNDS } from "../engine/audio/mod.ts";
import {
  type CabinetDefinition,
  type CabinetHost,
  type HallLink,
  ownsRecords,
} from "../engine/cabinet/mod.ts";
import { HighScores, type KeyValueStore, RecordStore, TrophyRecords } from "../engine/storage/mod.ts";
import type { AudioPlayer } from "./audio_player.ts";
import type { Device } from "./input/device.ts";
import type { Dialogs } from "./menus/dialogs.ts";
import { notify } from "./menus/notices.ts";
import type { EffectiveOptions } from "./options.ts";

/** The parts of the page that serve the cabinets. */
export interface CabinetHostParts {
  readonly store: KeyValueStore;
  readonly settings: EffectiveOptions;
  readonly device: Device;
  readonly audio: AudioPlayer;
  readonly dialogs: Dialogs;
  /** The seed of every game, or null for a new one each time. */
  readonly seed: number | null;
  goTo(id: string): void;
  joinRoom(game: string, code: string): boolean;
}

/** 32 bits that cannot be guessed. Unlike `crypto.randomUUID`, it works over plain HTTP. */
function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** What all the cabinets share, and each one's own view of it. */
export class CabinetHosts {
  readonly scores: HighScores;
  readonly trophies: TrophyRecords;
  readonly mazes: MazeLibrary;
  /** Opens the records of any kind. */
  readonly records: CabinetHost["records"] = (format) => new RecordStore(this.parts.store, format);
  readonly uniqueId = (): string => `${randomWord().toString(36)}-${randomWord().toString(36)}`;
  /** Set once the page has found a server. */
  server: MazeServer | undefined;
  /** Gives a cabinet its link to the hall, while the player is in one. */
  hallOf: (cabinet: string) => HallLink | undefined = () => undefined;
  #playedHere = false;

  constructor(private readonly parts: CabinetHostParts) {
    const { store, dialogs } = parts;
    const { records } = this;
    this.scores = new HighScores(store);
    this.trophies = new TrophyRecords(store);
    this.mazes = new MazeLibrary({ records, now: Date.now });
    // Another tab's game must not take away the one that was played in this tab.
    followLastReplay(
      { records },
      (replay) => this.#playedHere || dialogs.keepReplay(() => shareableReplay(replay)),
    );
  }

  /** The host of one cabinet. */
  of(cabinet: CabinetDefinition): CabinetHost {
    const { store, settings, device, audio, dialogs, seed, goTo, joinRoom } = this.parts;
    const server = (): MazeServer | undefined => this.server;
    const hall = (): HallLink | undefined => this.hallOf(cabinet.id);
    return {
      records: (format) => {
        if (ownsRecords(cabinet, format.name)) return new RecordStore(store, format);
        throw new Error(`The cabinet "${cabinet.id}" does not list "${format.name}" in its recordKinds.`);
      },
      scores: this.scores,
      get server() {
        return server();
      },
      get hall() {
        return hall();
      },
      preferences: () => ({
        gameSpeed: settings.gameSpeed,
        reducedMotion: settings.reducedMotion,
        flat: settings.flat,
        touch: device.kind === "touch",
      }),
      seed: () => seed ?? randomWord(),
      now: Date.now,
      uniqueId: this.uniqueId,
      sound: (sound) => audio.play(cabinet.id, typeof sound === "string" ? COMMON_SOUNDS[sound] : sound),
      notify,
      share: (shareable) => dialogs.share(shareable),
      confirm: (question) => dialogs.confirm(question),
      offerReplay: (replay) => {
        this.#playedHere = true;
        dialogs.keepReplay(replay);
      },
      award: (ids) => this.trophies.award(ids, Date.now()),
      goTo,
      joinRoom,
      prompt: (binding, tap) => device.prompt(binding, tap),
    };
  }
}
