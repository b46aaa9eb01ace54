import type { GraphicsSettings } from "../room/mod.ts";
import type { Options } from "./options.ts";
import { AutoQuality, type Quality } from "./quality.ts";

/** The options as they take effect, once the system's motion setting and the measured frame time have had their say. */
export class EffectiveOptions implements GraphicsSettings {
  readonly #auto = new AutoQuality();
  readonly #systemReduces = matchMedia("(prefers-reduced-motion: reduce)");
  #listener = (): void => {};

  constructor(private readonly options: Options) {}

  get quality(): Quality {
    const { quality } = this.options.values;
    return quality === "auto" ? this.#auto.quality : quality;
  }

  get reducedMotion(): boolean {
    const { motion } = this.options.values;
    return motion === "system" ? this.#systemReduces.matches : motion === "reduced";
  }

  get screenEffects(): boolean {
    return this.options.values.screenEffects;
  }

  get fieldOfView(): number {
    return this.options.values.fieldOfView;
  }

  /** 1, or less for a slower game. */
  get gameSpeed(): number {
    return this.options.values.gameSpeed;
  }

  /** Calls `listener` now, and whenever anything here may have changed. */
  follow(listener: () => void): void {
    this.#listener = this.#systemReduces.onchange = listener;
    this.options.follow(listener);
  }

  /** Notes how long a frame of the room took. */
  measure(seconds: number): void {
    if (this.options.values.quality === "auto" && this.#auto.measure(seconds)) this.#listener();
  }
}
