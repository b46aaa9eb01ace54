import { TICK_MS } from "../protocol/timing.ts";

/** Four seconds of pings: enough to hold a quick one, and too few for drift to matter. */
const SAMPLES = 8;

interface Sample {
  readonly roundTripMs: number;
  readonly offsetMs: number;
}

/** A client's estimate of the server's clock, from its latest pings. */
export class ServerClock {
  /** Oldest first. */
  #samples: Sample[] = [];
  #offsetMs = 0;
  #pingMs: number | null = null;

  /** The usual round trip, or null before the first answer. */
  get pingMs(): number | null {
    return this.#pingMs;
  }

  /** The server's time at the client's time `nowMs`. */
  serverMs(nowMs: number): number {
    return nowMs + this.#offsetMs;
  }

  /** Learns from the answer to one ping. */
  addSample(sentMs: number, serverMs: number, nowMs: number): void {
    const sample = { roundTripMs: nowMs - sentMs, offsetMs: serverMs - (sentMs + nowMs) / 2 };
    // Each sample is right to half its round trip. Those that this one contradicts predate a jump in a clock.
    const agreeing = this.#samples.filter(({ roundTripMs, offsetMs }) =>
      Math.abs(offsetMs - sample.offsetMs) <= (roundTripMs + sample.roundTripMs) / 2 + TICK_MS
    );
    this.#samples = [...agreeing, sample].slice(-SAMPLES);
    // The quickest trip met the least queueing, so its two halves are the most alike.
    const bySpeed = this.#samples.toSorted((a, b) => a.roundTripMs - b.roundTripMs);
    this.#offsetMs = bySpeed[0].offsetMs;
    this.#pingMs = Math.round(bySpeed[(bySpeed.length - 1) >> 1].roundTripMs);
  }
}
