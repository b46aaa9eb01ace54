import type { WebGLRenderer } from "three";
import { byId } from "./menus/dom.ts";

const WINDOW_SECONDS = 0.5;

/** The `?stats` read-out. Its figures are also `data-` attributes, for benchmarks. */
export class Stats {
  #frames = 0;
  #seconds = 0;
  #scriptMs = 0;
  #calls = 0;

  constructor(private readonly info: WebGLRenderer["info"]) {
    byId("stats").hidden = false;
  }

  /** Counts one frame. */
  record(seconds: number, scriptMs: number, quality: string): void {
    this.#frames++;
    this.#seconds += seconds;
    this.#scriptMs += scriptMs;
    this.#calls = Math.max(this.#calls, this.info.render.calls);
    if (this.#seconds < WINDOW_SECONDS) return;
    const frame = (1000 * this.#seconds / this.#frames).toFixed(2);
    const script = (this.#scriptMs / this.#frames).toFixed(2);
    byId("stats").textContent =
      `frame ${frame} ms · script ${script} ms · ${this.#calls} draw calls · ${quality}`;
    Object.assign(byId("stats").dataset, { calls: this.#calls, quality, ...this.info.memory });
    this.#frames = this.#seconds = 0;
    this.#scriptMs = this.#calls = 0;
  }
}
