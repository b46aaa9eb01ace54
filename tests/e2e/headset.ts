// A stand-in headset with two controllers, by `iwer`.
import { readFileSync } from "node:fs";
import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { Euler, Matrix4, Quaternion, Vector3, type Vector3Like } from "three";
import { ENTRANCE, type Placement } from "../../src/core/world/mod.ts";
import { type TestSite, until, waitForFrames } from "./support.ts";

const IWER = new URL("../build/iwer.min.js", import.meta.resolve("iwer"));
const UP = new Vector3(0, 1, 0);

/** Each eye gets half of it. */
export const STEREO: BrowserContextOptions = {
  viewport: Deno.env.has("CAPTURES") ? { width: 1200, height: 600 } : { width: 400, height: 200 },
};

type Hand = "left" | "right";

/** Gives a visitor's pages a headset, as the global `headset`. */
export async function plugInHeadset(context: BrowserContext): Promise<BrowserContext> {
  await context.addInitScript(`${readFileSync(IWER, "utf8")};
    globalThis.headset = new IWER.XRDevice(IWER.metaQuest3, { stereoEnabled: true });
    headset.installRuntime({ forceInstall: true });`);
  return context;
}

/** The wearer of a page's headset. They stand at the middle of their real floor, unless `look` moves them. */
export class Wearer {
  /** Where in the room that middle is. A test sets it after each move, so that it can aim at things in the room. */
  place: Placement = ENTRANCE;

  constructor(readonly page: Page) {}

  /** Opens an address, on foot, and enters VR. */
  static async enter(
    site: TestSite,
    query = "quality=low",
    options = STEREO,
    setUp?: () => void,
  ): Promise<Wearer> {
    const context = await plugInHeadset(await site.newContext(options, setUp));
    const wearer = new Wearer(await site.open(`?view=walk&${query}`, context));
    await wearer.putOn();
    return wearer;
  }

  /** Presses Enter VR. */
  async putOn(): Promise<void> {
    await this.page.getByRole("button", { name: "Enter VR", exact: true }).click();
    await until(this.page, { xr: "immersive" });
    await waitForFrames(this.page, 3);
  }

  /** Runs a statement in the page, and lets it take effect. */
  async run(statement: string): Promise<void> {
    await this.page.evaluate(`void (${statement})`);
    await waitForFrames(this.page, 2);
  }

  /** Holds or releases a control, such as `trigger`, `squeeze`, `thumbstick` or `a-button`. */
  set(hand: Hand, control: string, down: boolean): Promise<void> {
    return this.run(`headset.controllers.${hand}.updateButtonValue("${control}", ${Number(down)})`);
  }

  /** Presses a control and lets go. */
  async press(hand: Hand, control: string): Promise<void> {
    await this.set(hand, control, true);
    await this.set(hand, control, false);
  }

  /** Tilts a thumbstick, rightwards and downwards. */
  tilt(hand: Hand, x: number, y: number): Promise<void> {
    return this.run(`headset.controllers.${hand}.updateAxes("thumbstick", ${x}, ${y})`);
  }

  /** Tilts a thumbstick for one frame. On a slow machine, two would be long enough to repeat. */
  flick(hand: Hand, x: number, y: number): Promise<void> {
    const tilt = (x: number, y: number) => `headset.controllers.${hand}.updateAxes("thumbstick", ${x}, ${y})`;
    return this.run(`${tilt(x, y)}, headset.activeSession.requestAnimationFrame(() => ${tilt(0, 0)})`);
  }

  /** Turns the head, and puts it at a point above the real floor. */
  look(yaw: number, pitch: number, [x, y, z] = [0, 1.6, 0]): Promise<void> {
    const turn = new Quaternion().setFromEuler(new Euler(pitch, yaw, 0, "YXZ"));
    return this.#put("headset", new Vector3(x, y, z), turn);
  }

  /** Points a controller at a point of the room, from beside the chest. */
  aim(hand: Hand, target: Vector3Like): Promise<void> {
    const from = new Vector3(hand === "left" ? -0.15 : 0.15, 1.35, -0.2);
    const turn = new Quaternion().setFromRotationMatrix(new Matrix4().lookAt(from, this.#local(target), UP));
    return this.#put(`headset.controllers.${hand}`, from, turn);
  }

  /** Puts a controller at a point of the room. */
  reach(hand: Hand, target: Vector3Like): Promise<void> {
    return this.#put(`headset.controllers.${hand}`, this.#local(target), new Quaternion());
  }

  /** From now on, notes the strength of each pulse in the right controller. Gives a reader of them. */
  async feel(): Promise<() => Promise<number[]>> {
    await this.run(`globalThis.pulses = [],
      headset.controllers.right.inputSource.gamepad.hapticActuators[0].pulse = async (value) => pulses.push(value)`);
    return () => this.page.evaluate("pulses") as Promise<number[]>;
  }

  /** Saves what both eyes see, if `CAPTURES` names a folder. The page's own dialog would lie over it. */
  async capture(name: string): Promise<void> {
    const folder = Deno.env.get("CAPTURES");
    if (!folder) return;
    const setOpacity = (opacity: string) =>
      this.run(`document.querySelectorAll("dialog").forEach(({ style }) => style.opacity = "${opacity}")`);
    await setOpacity("0");
    await this.page.screenshot({ path: `${folder}/${name}.png` });
    await setOpacity("");
  }

  #local(point: Vector3Like): Vector3 {
    const { x, z, yaw } = this.place;
    return new Vector3(point.x - x, point.y, point.z - z).applyAxisAngle(UP, -yaw);
  }

  #put(thing: string, position: Vector3, turn: Quaternion): Promise<void> {
    return this.run(
      `${thing}.position.set(${position.toArray()}), ${thing}.quaternion.set(${turn.toArray()})`,
    );
  }
}
