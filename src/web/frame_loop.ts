import { TICKS_PER_SECOND } from "../core/shared/mod.ts";
import type { HighScores } from "../engine/storage/mod.ts";
import type { AudioPlayer } from "./audio_player.ts";
import type { Cabinet } from "./cabinet.ts";
import type { FrameRenderer } from "./frame_renderer.ts";
import { Gamepads } from "./input/gamepad.ts";
import { TouchStick } from "./input/touch.ts";
import { openDialog } from "./menus/dom.ts";
import { Hints } from "./menus/hints.ts";
import type { EffectiveOptions } from "./options.ts";
import type { Stats } from "./stats.ts";
import type { Visit } from "./visit.ts";
import { WakeLock } from "./wake_lock.ts";

const MOST_CATCH_UP_TICKS = TICKS_PER_SECOND / 4;

/** Turns the display's frames, at any rate, into 60 ticks a second. */
export class TickClock {
  // Half a tick in hand keeps a 60 Hz display at one tick a frame, though its times jitter.
  #owedTicks = 0.5;

  /** How many ticks to run in a frame that came `seconds` after the last. A stall is mostly forgiven. */
  advance(seconds: number): number {
    this.#owedTicks += Math.min(seconds * TICKS_PER_SECOND, MOST_CATCH_UP_TICKS);
    const ticks = Math.floor(this.#owedTicks);
    this.#owedTicks -= ticks;
    return ticks;
  }
}

const LONGEST_STRIDE_SECONDS = 0.25;
const CHORE_SECONDS = { walking: 0.1, playing: 0.25 };

/** What a frame works with. */
export interface LoopParts {
  readonly visit: Visit;
  readonly frameRenderer: FrameRenderer;
  readonly cabinets: readonly Cabinet[];
  readonly settings: EffectiveOptions;
  readonly audio: AudioPlayer;
  readonly scores: HighScores;
  readonly stats: Stats | null;
}

/** Runs the arcade, frame by frame. A hidden tab gets no frames, and so does no work. */
export function runFrames(
  { visit, frameRenderer, cabinets, settings, audio, scores, stats }: LoopParts,
): void {
  const clock = new TickClock();
  const hints = new Hints(visit);
  const gamepads = new Gamepads(visit);
  const touchStick = new TouchStick(visit);
  const wakeLock = new WakeLock(navigator.wakeLock);
  let lastMs: number | null = null;
  let sinceChores = 0;
  let scoresShown = -1;

  /** What need not be done in every frame. */
  const doChores = (): void => {
    // A gamepad sends no events, so its first press is noticed here.
    if (visit.invalidated) audio.wake();
    visit.invalidated = false;
    hints.update();
    const played = visit.walking ? null : visit.cabinet;
    wakeLock.update(openDialog() ? undefined : played?.game?.dataset(), sinceChores);
    sinceChores = 0;
    audio.mix(frameRenderer.room, played?.id ?? null, played?.game?.soundLoop?.() ?? null);
    if (scoresShown === scores.revision) return;
    scoresShown = scores.revision;
    frameRenderer.room.showScores(
      scores.best().map(({ initials, score, title }) => ({ initials, score, maze: title })),
    );
  };

  const frame = (nowMs: number): void => {
    requestAnimationFrame(frame);
    const startMs = performance.now();
    const seconds = Math.max(0, nowMs - (lastMs ?? nowMs)) / 1000;
    const stride = Math.min(seconds, LONGEST_STRIDE_SECONDS);
    lastMs = nowMs;
    gamepads.poll(stride);
    touchStick.poll();
    if (frameRenderer.lost) visit.interrupt();
    for (let ticks = clock.advance(seconds); ticks > 0; ticks--) {
      visit.tick();
      for (const cabinet of cabinets) {
        cabinet.tick(cabinet.seen || (visit.walking && !frameRenderer.flat), ticks > 1);
      }
    }
    audio.walked(visit.walk(stride));
    frameRenderer.room.update(stride);
    sinceChores += seconds;
    if (visit.invalidated || sinceChores >= CHORE_SECONDS[visit.walking ? "walking" : "playing"]) doChores();
    frameRenderer.draw(visit.cabinet, !visit.walking);
    hints.updateFacts();
    if (!frameRenderer.flat) settings.measure(seconds);
    stats?.note(seconds, performance.now() - startMs, settings.quality);
  };
  requestAnimationFrame(frame);
}
