import type { CDPSession, Page } from "playwright-core";
import { waitForFrames } from "./support.ts";

const PAD_BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 up down left right".split(" ");

/** A gamepad, by default with the standard mapping. Headless Chromium has none, so the page's API is stood in for. */
export class FakePad {
  private constructor(private readonly page: Page, private readonly index: number) {}

  static async plugInto(
    page: Page,
    { index = 1, buttons = 17, mapping = "standard", axes = [0, 0, 0, 0] } = {},
  ): Promise<FakePad> {
    const pad = {
      index,
      mapping,
      axes,
      buttons: Array.from({ length: buttons }, () => ({ pressed: false })),
    };
    await page.evaluate(`
      globalThis.pads ??= [null, null, null, null];
      pads[${index}] = ${JSON.stringify(pad)};
      navigator.getGamepads = () => pads;
    `);
    return new FakePad(page, index);
  }

  /** Leaves a hole in the list of pads, as browsers do. */
  async unplug(): Promise<void> {
    await this.page.evaluate(`pads[${this.index}] = null`);
  }

  /** Presses and releases buttons in turn, each for one frame. */
  async tap(...names: string[]): Promise<void> {
    for (const name of names) {
      const button = `pads[${this.index}].buttons[${PAD_BUTTONS.indexOf(name)}]`;
      await this.#forOneFrame(`${button}.pressed = true`, `${button}.pressed = false`);
    }
  }

  /** Holds the sticks for one frame: left x and y, then right x and y. */
  lean(axes: number[]): Promise<void> {
    const pad = `pads[${this.index}]`;
    return this.#forOneFrame(`const rest = ${pad}.axes; ${pad}.axes = [${axes}]`, `${pad}.axes = rest`);
  }

  async #forOneFrame(set: string, unset: string): Promise<void> {
    const frame = "await new Promise(requestAnimationFrame)";
    await this.page.evaluate(`(async () => { ${set}; ${frame}; ${unset}; ${frame}; })()`);
  }
}

/** A finger that makes real touch events. */
export class Finger {
  private constructor(private readonly page: Page, private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Finger> {
    return new Finger(page, await page.context().newCDPSession(page));
  }

  /** Puts fingers down, moves them, or with no points lifts them. */
  async touch(
    type: "touchStart" | "touchMove" | "touchEnd",
    ...touchPoints: { x: number; y: number }[]
  ): Promise<void> {
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await waitForFrames(this.page, 1);
  }

  /** Moves two fingers about a point, from one distance apart to another. */
  async pinch(x: number, y: number, fromPx: number, toPx: number): Promise<void> {
    for (let step = 0; step <= 8; step++) {
      const half = (fromPx + (toPx - fromPx) * step / 8) / 2;
      await this.touch(step === 0 ? "touchStart" : "touchMove", { x: x - half, y }, { x: x + half, y });
    }
    await this.touch("touchEnd");
  }

  /** Drags from a point by a distance, and rests there for a frame before lifting. */
  async drag(x: number, y: number, across: number, down: number): Promise<void> {
    await this.session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    const touchPoints = [{ x: x + across, y: y + down }];
    await this.session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    await waitForFrames(this.page, 1);
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}
