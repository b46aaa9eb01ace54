import { PigCabinetGame } from "../../../src/cabinets/pig/game.ts";
import { PigSettings } from "../../../src/cabinets/pig/storage.ts";
import type { Entrant } from "../../../src/core/pig/public.ts";
import type { Direction } from "../../../src/core/shared/directions.ts";
import { FakeHost, painted, pressKey, tickUntil } from "../../support/cabinet.ts";

/** A person. */
export const ADA: Entrant = { kind: "human", name: "Ada" };

/** Another. */
export const BO: Entrant = { kind: "human", name: "Bo Li" };

/** A Pig cabinet with someone at it. */
export class PigDriver {
  readonly cabinet: PigCabinetGame;

  constructor(lineUp?: readonly Entrant[], readonly host = new FakeHost()) {
    if (lineUp) new PigSettings(host).lineUp = lineUp;
    this.cabinet = new PigCabinetGame(host);
    this.cabinet.enter();
  }

  get dataset() {
    return this.cabinet.dataset();
  }

  get texts(): string[] {
    return painted(this.cabinet.scene).texts;
  }

  press(...keys: string[]): this {
    for (const key of keys) pressKey(this.cabinet, key);
    return this;
  }

  steer(...dirs: Direction[]): this {
    for (const dir of dirs) this.cabinet.scene.steer!({ stick: 0, dir, repeat: false });
    return this;
  }

  tap(x: number, y: number): this {
    for (const phase of ["down", "up"] as const) {
      this.cabinet.scene.point?.({ phase, x, y, secondary: false });
    }
    return this;
  }

  /** Runs until the cabinet is in one of these states, and gives the ticks that took. */
  wait(...states: string[]): number {
    let ticks = -1;
    tickUntil(this.cabinet, () => (ticks++, states.includes(`${this.dataset.pigState}`)));
    return ticks;
  }

  /** Starts a game, and rolls until a person has points at risk. */
  reachChoice(): this {
    this.press("Enter").wait("asking");
    while (this.dataset.pigRisk === 0) this.press("r").wait("asking");
    return this;
  }

  /** Plays to the review, with every person holding at `target`. */
  finish(target: number): this {
    for (
      this.wait("asking", "reviewed");
      this.dataset.pigState === "asking";
      this.wait("asking", "reviewed")
    ) {
      this.press(Number(this.dataset.pigRisk) < target ? "r" : "h");
    }
    return this;
  }
}
