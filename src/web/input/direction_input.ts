import type { Direction } from "../../core/shared/mod.ts";
import type { StickInput } from "../../engine/scenes/mod.ts";

/** One of the two sets of movement controls. */
export type StickIndex = StickInput["stick"];

/** Both sets. */
export const STICKS: readonly StickIndex[] = [0, 1];

const FIRST_REPEAT_TICKS = 22;
const REPEAT_TICKS = 5;

/** The directions being held, on every device together. */
export class DirectionInput {
  readonly #held = new Map<string, { stick: StickIndex; dir: Direction; ticks: number }>();

  /** `onPush` hears of a push at once, so a tap shorter than a frame still counts. */
  constructor(private readonly onPush: (push: StickInput) => void) {}

  /** A key, stick or finger, known by `source`, now holds a direction. */
  press(source: string, stick: StickIndex, dir: Direction): void {
    this.#held.delete(source);
    this.#held.set(source, { stick, dir, ticks: 0 });
    this.onPush({ stick, dir, repeat: false });
  }

  /** That source has let go. */
  release(source: string): void {
    this.#held.delete(source);
  }

  /** Lets go of everything, as releases go unheard while the window is in the background. */
  releaseAll(): void {
    this.#held.clear();
  }

  /** Repeats each stick's newest direction, once it has been held for a while. */
  tick(): void {
    for (const held of this.#held.values()) {
      const since = ++held.ticks - FIRST_REPEAT_TICKS;
      if (since < 0 || since % REPEAT_TICKS !== 0) continue;
      const newest = [...this.#held.values()].findLast(({ stick }) => stick === held.stick);
      if (held === newest) this.onPush({ stick: held.stick, dir: held.dir, repeat: true });
    }
  }

  /** 1 while a stick holds `positive`, −1 while it holds `negative`, and 0 for both or neither. */
  axis(stick: StickIndex, negative: Direction, positive: Direction): number {
    let sum = 0;
    for (const held of this.#held.values()) {
      if (held.stick === stick) sum += held.dir === positive ? 1 : held.dir === negative ? -1 : 0;
    }
    return Math.sign(sum);
  }
}
