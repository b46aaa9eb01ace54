import { TICKS_PER_SECOND } from "../core/shared/mod.ts";
import type { HighScores } from "../engine/storage/mod.ts";
import type { AudioPlayer } from "./audio_player.ts";
import type { Cabinet } from "./cabinet.ts";
import { Gamepads } from "./input/gamepad.ts";
import type { InputRouter } from "./input/router.ts";
import { TouchStick } from "./input/touch.ts";
import { openDialog } from "./menus/dom.ts";
import { Hints } from "./menus/hints.ts";
import type { EffectiveOptions } from "./options.ts";
import { PageStatus } from "./page_status.ts";
import type { Stats } from "./stats.ts";
import { WakeLock } from "./wake_lock.ts";

const MOST_CATCH_UP_TICKS = TICKS_PER_SECOND / 4;

/** Turns the display's frames, at any rate, into 60 ticks a second. */
export class TickClock {
  // Half a tick to spare keeps a 60 Hz display at one tick a frame, though its times jitter.
  #owedTicks = 0.5;

  /** How far time has gone past the last tick, from 0 to 1. */
  get sinceTick(): number {
    return this.#owedTicks;
  }

  /** How many ticks to run in a frame that came `seconds` after the last. Most of a stall is dropped. */
  advance(seconds: number): number {
    this.#owedTicks += Math.min(seconds * TICKS_PER_SECOND, MOST_CATCH_UP_TICKS);
    const ticks = Math.floor(this.#owedTicks);
    this.#owedTicks -= ticks;
    return ticks;
  }
}

/** After a stall the player walks and looks no further than in a frame this long. */
const LONGEST_MOVE_SECONDS = 0.25;
/** In a headset the sound must keep up with the head. */
const SLOW_UPDATE_SECONDS = { headset: 0.05, walking: 0.1, playing: 0.25 };

/** What a frame works with. */
export interface FrameLoopParts {
  readonly input: InputRouter;
  readonly cabinets: readonly Cabinet[];
  readonly settings: EffectiveOptions;
  readonly audio: AudioPlayer;
  readonly scores: HighScores;
  readonly stats: Stats | null;
  /** Called in each frame, before it is drawn. */
  onFrame(seconds: number, sinceTick: number): void;
}

/** Runs the arcade, frame by frame. A hidden tab gets no frames, and so does no work. */
export function runFrames(
  { input, cabinets, settings, audio, scores, stats, onFrame }: FrameLoopParts,
): void {
  const { navigation, view } = input;
  const clock = new TickClock();
  const hints = new Hints(input);
  const status = new PageStatus(navigation, view.room, input.device);
  const gamepads = new Gamepads(input);
  const touchStick = new TouchStick(input);
  const wakeLock = new WakeLock(navigator.wakeLock);
  let lastMs: number | null = null;
  let sinceSlowUpdate = 0;
  let scoresShown = -1;

  /** What need not be done in every frame. */
  const slowUpdate = (): void => {
    // A gamepad sends no events, so its first press is noticed here.
    if (navigation.invalidated) audio.updateState();
    navigation.invalidated = false;
    status.updateSpeech();
    input.textInput.update();
    hints.update();
    const played = navigation.walking ? null : navigation.cabinet;
    wakeLock.update(openDialog() ? undefined : played?.withGame((game) => game.dataset()), sinceSlowUpdate);
    sinceSlowUpdate = 0;
    audio.mix(view.room, played?.id ?? null, played?.withGame((game) => game.soundLoop?.()) ?? null);
    if (scoresShown === scores.revision) return;
    scoresShown = scores.revision;
    view.room.showScores(
      scores.best().map(({ initials, score, title }) => ({ initials, score, maze: title })),
    );
  };

  const frame = (nowMs: number): void => {
    const startMs = performance.now();
    const seconds = Math.max(0, nowMs - (lastMs ?? nowMs)) / 1000;
    const moveSeconds = Math.min(seconds, LONGEST_MOVE_SECONDS);
    lastMs = nowMs;
    gamepads.poll(moveSeconds);
    touchStick.poll();
    view.presenter.poll?.(moveSeconds);
    if (view.lost) navigation.pause();
    for (let ticks = clock.advance(seconds); ticks > 0; ticks--) {
      input.tick();
      for (const cabinet of cabinets) {
        cabinet.tick(cabinet.seen || (navigation.walking && !view.flat), ticks > 1);
      }
    }
    audio.walked(input.walk(moveSeconds));
    view.room.rig.update(moveSeconds);
    view.room.animate(moveSeconds);
    onFrame(moveSeconds, clock.sinceTick);
    sinceSlowUpdate += seconds;
    const interval =
      SLOW_UPDATE_SECONDS[view.room.rig.headset ? "headset" : navigation.walking ? "walking" : "playing"];
    if (navigation.invalidated || sinceSlowUpdate >= interval) slowUpdate();
    audio.playMusic();
    view.draw(navigation.cabinet, !navigation.walking, clock.sinceTick);
    status.updateDataset();
    if (!view.flat) settings.measure(seconds);
    stats?.record(seconds, performance.now() - startMs, settings.quality);
  };
  // During a headset session, this takes its frames from the headset.
  view.renderer.setAnimationLoop(frame);
}
