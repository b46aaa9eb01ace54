import { TROPHY_IDS, type TrophyId } from "../../core/shared/mod.ts";
import { defineSounds, sweep, tune } from "../../engine/audio/mod.ts";
import type { TrophyRecords } from "../../engine/storage/mod.ts";
import type { Prizes } from "../../room/mod.ts";
import type { AudioPlayer } from "../audio_player.ts";
import { DECOR } from "../floor_plan.ts";
import type { FrameRenderer } from "../frame_renderer.ts";
import { openDialog } from "../menus/dom.ts";
import { notify, withdrawNotice } from "../menus/notices.ts";
import type { Navigation } from "../navigation.ts";
import type { EffectiveOptions } from "../options.ts";
import { fillTrophyList } from "./trophy_list.ts";

const SOUNDS = defineSounds({
  trophy: [
    ...tune("triangle", 0.08, 0.4, [19, 24, 28, 31, null, 28, 36]),
    ...tune("sine", 0.24, 0.3, [0, 7, 12]),
  ],
  claw: [
    sweep("sawtooth", 70, 110, 2.2, 0.12),
    sweep("noise", 1800, 900, 0.08, 1, 2.4),
    sweep("sawtooth", 110, 80, 2.3, 0.12, 2.7),
  ],
  fetched: tune("square", 0.08, 0.2, [12, 19, 24]),
});

/** On a small phone a notice lies over the touch buttons, so there is one at a time, and briefly. */
const ANNOUNCE_MS = 4000;

const REMINDER = "A trophy waits in the GRAB IT claw machine, to the left of the cabinets. Go and watch.";

/** What the trophies are shown with. */
export interface TrophyPresenterParts {
  readonly records: TrophyRecords;
  readonly view: FrameRenderer;
  readonly navigation: Navigation;
  readonly settings: EffectiveOptions;
  readonly audio: AudioPlayer;
}

/** Shows the player their trophies: a notice for each new one, the list, the shelf and the claw machine. */
export class TrophyPresenter {
  /** Made when the room is first walked. */
  #display: Prizes.PrizeDisplay | null = null;
  #outdated = true;
  #reminded = false;
  #notice = "";

  constructor(private readonly parts: TrophyPresenterParts, private readonly prizes: typeof Prizes) {
    fillTrophyList(prizes, parts.records);
    parts.records.watch(() => {
      this.#outdated = true;
      fillTrophyList(prizes, parts.records);
    });
  }

  /** Runs a frame. During a game it does nothing: the room catches up when the player steps back. */
  update(seconds: number): void {
    const { view, navigation, settings, records } = this.parts;
    if (view.flat || !navigation.walking) return;
    const display = this.#display ??= this.#addDisplay();
    if (settings.reducedMotion && display.claw !== "empty") TROPHY_IDS.forEach((id) => records.shelve(id));
    if (this.#outdated) {
      this.#outdated = false;
      display.show((id) => this.#stateOf(id));
    } else if (!openDialog()) {
      if (!this.#reminded && display.claw !== "empty") {
        notify(REMINDER);
        this.#reminded = true;
      }
      display.update(seconds, view.room.rig.pose);
    }
    const { dataset } = document.body;
    if (dataset.claw !== display.claw) dataset.claw = display.claw;
  }

  /** Sends the claw for a toy. With reduced motion, the toy comes at once. */
  grabToy(onWon: () => void): void {
    if (this.parts.settings.reducedMotion) onWon();
    else this.#display?.grabToy(onWon);
  }

  /** Says that trophies have been won. */
  announce(fresh: readonly TrophyId[]): void {
    const { audio, navigation } = this.parts;
    const texts = fresh.map((id) => this.prizes.TROPHY_TEXTS[id]);
    const names = texts.map(({ name }) => name).join(", ");
    const notice = texts.length > 1 ? `Trophies won: ${names}` : `Trophy won: ${names} (${texts[0].hint})`;
    withdrawNotice(this.#notice);
    notify(this.#notice = notice);
    setTimeout(() => withdrawNotice(notice), ANNOUNCE_MS);
    audio.play(navigation.cabinet.id, SOUNDS.trophy);
    this.#reminded = false;
  }

  #addDisplay(): Prizes.PrizeDisplay {
    const { view, audio, records } = this.parts;
    const display = new this.prizes.PrizeDisplay({
      onStart: () => {
        withdrawNotice(REMINDER);
        audio.playInRoom(SOUNDS.claw);
      },
      onFetched: (id) => {
        records.shelve(id);
        audio.playInRoom(SOUNDS.fetched);
        notify(`${this.prizes.TROPHY_TEXTS[id].name} is now on the PRIZES shelf.`);
      },
    }, DECOR.ghosts[0]);
    view.room.add(display.object);
    return display;
  }

  #stateOf(id: TrophyId): Prizes.TrophyState {
    const earned = this.parts.records.get(id);
    return !earned ? "unearned" : earned.shelved ? "shelved" : "waiting";
  }
}
