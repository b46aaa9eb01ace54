import { stepX, stepY } from "../core/shared/mod.ts";
import type { Button, StickInput } from "../engine/scenes/mod.ts";
import type { Cabinet } from "./cabinet.ts";
import { type DirectionInput, STICKS } from "./input/direction_input.ts";

/** How long a tap or a swipe moves a control, so that it can be seen. */
const LINGER_TICKS = 8;

/** Moves a cabinet's sticks and buttons as the player works the controls. */
export class ControlAnimator {
  #push: StickInput | null = null;
  #pushTicks = 0;
  #button = 0;
  #buttonTicks = 0;

  constructor(private readonly directions: DirectionInput) {}

  /** Notes a push of a stick. */
  push(push: StickInput): void {
    this.#push = push;
    this.#pushTicks = LINGER_TICKS;
  }

  /** Notes a press of a button. */
  press({ panelButton = 0 }: Button): void {
    this.#button = panelButton;
    this.#buttonTicks = LINGER_TICKS;
  }

  /** Forgets the last push and press. */
  reset(): void {
    this.#pushTicks = this.#buttonTicks = 0;
  }

  /** Sets the controls of the cabinet being played, for one tick. */
  show(cabinet: Cabinet): void {
    const { sticks, buttons } = cabinet.controls;
    cabinet.resetControls();
    if (--this.#pushTicks < 0) this.#push = null;
    buttons[this.#button] = this.#buttonTicks-- > 0;
    const lastStick = Math.max(0, cabinet.definition.art.panel.sticks.length - 1);
    for (const index of STICKS) {
      const stick = sticks[Math.min(index, lastStick)];
      const tapped = this.#push?.stick === index ? this.#push.dir : null;
      stick.x ||= this.directions.axis(index, "left", "right") || (tapped ? stepX(tapped) : 0);
      stick.y ||= this.directions.axis(index, "up", "down") || (tapped ? stepY(tapped) : 0);
    }
  }
}
