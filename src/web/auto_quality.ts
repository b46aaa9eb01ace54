/** The levels of picture quality, cheapest first. */
export const QUALITIES = ["low", "medium", "high"] as const;

/** How much is spent on drawing the room. */
export type Quality = (typeof QUALITIES)[number];

const SLOW_SECONDS = 1 / 45;
/** The frame times of a display that is capped at 30 frames a second, as in a phone's low-power mode. */
const CAPPED_SECONDS = { least: 1 / 32, most: 1 / 27 };
const WINDOW_SECONDS = 0.5;
const WINDOW_FRAMES = 4;
const FIRST_RETRY_SECONDS = 10;

/** The quality to start at. With no GPU, the best would make the first frames take several times as long. */
export function firstQuality(gl: WebGL2RenderingContext): Quality {
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  const name = gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return /swiftshader|llvmpipe|basic render/i.test(name) ? "low" : "high";
}

/** Picks the best quality at which frames come on time. */
export class AutoQuality {
  #level: number;
  /** The frame time last seen at each level. */
  readonly #secondsAt = QUALITIES.map(() => Infinity);
  #capped = false;
  #frames: number[] = [];
  #windowSeconds = 0;
  #smoothSeconds = 0;
  #retrySeconds = FIRST_RETRY_SECONDS;

  /** It starts at the `first` quality. */
  constructor(first: Quality = "high") {
    this.#level = QUALITIES.indexOf(first);
  }

  /** The quality to draw at. */
  get quality(): Quality {
    return QUALITIES[this.#level];
  }

  /** Notes how long a frame took, and says whether the quality has changed. */
  measure(seconds: number): boolean {
    this.#frames.push(seconds);
    this.#windowSeconds += seconds;
    if (this.#windowSeconds < WINDOW_SECONDS || this.#frames.length < WINDOW_FRAMES) return false;
    // The median ignores a single stall.
    const median = this.#frames.sort((a, b) => a - b)[(this.#frames.length - 1) >> 1];
    const windowSeconds = this.#windowSeconds;
    this.#frames = [];
    this.#windowSeconds = 0;
    return this.#adjust(median, windowSeconds);
  }

  #adjust(frameSeconds: number, windowSeconds: number): boolean {
    const { least, most } = CAPPED_SECONDS;
    this.#secondsAt[this.#level] = frameSeconds;
    if (frameSeconds <= SLOW_SECONDS) this.#capped = false;
    else if (!this.#capped && this.#level === 0 && frameSeconds > least && frameSeconds < most) {
      // Even the cheapest picture comes no faster, so the best that came as fast costs nothing.
      this.#capped = true;
      this.#level = this.#secondsAt.findLastIndex((seconds) => seconds < most);
      return this.#level > 0;
    }
    const slow = frameSeconds > (this.#capped ? most : SLOW_SECONDS);
    this.#smoothSeconds = slow ? 0 : this.#smoothSeconds + windowSeconds;
    if (slow && this.#level > 0) {
      this.#level--;
      return true;
    }
    if (this.#smoothSeconds < this.#retrySeconds || this.#level === QUALITIES.length - 1) return false;
    // A display's refresh hides any time to spare, so the only test is to try, each time after a longer wait.
    this.#level++;
    this.#smoothSeconds = 0;
    this.#retrySeconds *= 4;
    return true;
  }
}
