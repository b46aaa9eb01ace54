import type { CDPSession, Page } from "playwright-core";
import { frames } from "./support.ts";

const PAD_BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 up down left right".split(" ");

/** A gamepad with the standard mapping. Headless Chromium has none, so the page's API is stood in for. */
export class FakePad {
  private constructor(private readonly page: Page) {}

  static async plugInto(page: Page): Promise<FakePad> {
    await page.evaluate(`
      globalThis.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [null, pad, null, null];
    `);
    return new FakePad(page);
  }

  /** Presses and releases buttons in turn, each for one frame. */
  async tap(...names: string[]): Promise<void> {
    for (const name of names) {
      const button = `pad.buttons[${PAD_BUTTONS.indexOf(name)}]`;
      await this.#forOneFrame(`${button}.pressed = true`, `${button}.pressed = false`);
    }
  }

  /** Holds the sticks for one frame: left x and y, then right x and y. */
  lean(axes: number[]): Promise<void> {
    return this.#forOneFrame(`pad.axes = [${axes}]`, "pad.axes = [0, 0, 0, 0]");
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

  /** Drags from a point by a distance, and rests there for a frame before lifting. */
  async drag(x: number, y: number, across: number, down: number): Promise<void> {
    await this.session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    const touchPoints = [{ x: x + across, y: y + down }];
    await this.session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    await frames(this.page, 1);
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}
