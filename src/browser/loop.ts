import type { HighScores } from "../storage/scores.ts";
import type { Cabinet } from "./cabinet.ts";
import { TickClock } from "./clock.ts";
import { Gamepads } from "./input/gamepad.ts";
import { TouchStick } from "./input/touch.ts";
import { openDialog } from "./menus/dom.ts";
import { Hints } from "./menus/hints.ts";
import type { Settings } from "./settings.ts";
import type { Speaker } from "./sound/speaker.ts";
import type { Stage } from "./stage.ts";
import type { Stats } from "./stats.ts";
import type { Visit } from "./visit.ts";
import { WakeLock } from "./wake_lock.ts";

const LONGEST_STRIDE_SECONDS = 0.25;
const CHORE_SECONDS = { walking: 0.1, playing: 0.25 };

/** What a frame works with. */
export interface LoopParts {
  readonly visit: Visit;
  readonly stage: Stage;
  readonly cabinets: readonly Cabinet[];
  readonly settings: Settings;
  readonly speaker: Speaker;
  readonly scores: HighScores;
  readonly stats: Stats | null;
}

/** Runs the arcade, frame by frame. A hidden tab gets no frames, and so does no work. */
export function runFrames({ visit, stage, cabinets, settings, speaker, scores, stats }: LoopParts): void {
  const [clock, hints] = [new TickClock(), new Hints(visit)];
  const [gamepads, touchStick] = [new Gamepads(visit), new TouchStick(visit)];
  const wakeLock = new WakeLock(navigator.wakeLock);
  let lastMs: number | null = null;
  let sinceChores = 0;
  let scoresShown = -1;

  /** What need not be done in every frame. */
  const doChores = (): void => {
    // A gamepad sends no events, so its first press is noticed here.
    if (visit.stirred) speaker.wake();
    visit.stirred = false;
    hints.update();
    const played = visit.walking ? null : visit.cabinet;
    wakeLock.update(openDialog() ? undefined : played?.machine?.facts(), sinceChores);
    sinceChores = 0;
    speaker.mix(stage.arcade, played?.id ?? null, played?.machine?.drone?.() ?? null);
    if (scoresShown === scores.revision) return;
    scoresShown = scores.revision;
    stage.arcade.showScores(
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
    if (stage.lost) visit.interrupt();
    for (let ticks = clock.advance(seconds); ticks > 0; ticks--) {
      visit.tick();
      for (const cabinet of cabinets) cabinet.tick(cabinet.seen || (visit.walking && !stage.flat), ticks > 1);
    }
    speaker.walked(visit.walk(stride));
    stage.arcade.update(stride);
    sinceChores += seconds;
    if (visit.stirred || sinceChores >= CHORE_SECONDS[visit.walking ? "walking" : "playing"]) doChores();
    stage.draw(visit.cabinet, !visit.walking);
    hints.updateFacts();
    if (!stage.flat) settings.measure(seconds);
    stats?.note(seconds, performance.now() - startMs, settings.quality);
  };
  requestAnimationFrame(frame);
}
