import { Vector3 } from "three";

const FLICKER_PERIOD_SECONDS = 13;
/** When in each period the tube is out: pairs of start and end, in seconds. It is two flashes in a second. */
const OUTAGES = [[5, 5.1], [5.45, 5.62], [6.3, 6.9]] as const;

/** Each lane's car: metres a second eastwards, seconds between its passes, and where it is at first. */
const CARS = [{ speed: 7, period: 7, start: -3 }, { speed: -5.5, period: 11, start: 3.4 }] as const;
const HEADLIGHTS = new Vector3(0.5, 0.42, 0.25);

/** What moves in the room by itself: a failing neon tube, and the traffic outside. Shaders read the live values. */
export class Ambience {
  /** 1 while the failing tubes are out, else 0. */
  readonly outage = { value: 0 };
  /** How far east the two cars and the sliding door are from where they were built, in metres. */
  readonly slides = new Vector3();
  /** What an outage does to the light round a failing tube. */
  readonly flickerLight = new Vector3();
  /** What passing cars add to the light inside the window. */
  readonly streetLight = new Vector3();

  /** Sets it all for a moment. At 0 seconds the tubes are lit, and both cars stand in view. */
  show(seconds: number): void {
    const phase = seconds % FLICKER_PERIOD_SECONDS;
    this.outage.value = OUTAGES.some(([from, to]) => phase >= from && phase < to) ? 1 : 0;
    this.flickerLight.setScalar(-0.7 * this.outage.value);
    let glare = 0;
    CARS.forEach(({ speed, period, start }, lane) => {
      const lap = (start / speed + seconds + period / 2) % period - period / 2;
      this.slides.setComponent(lane, speed * lap);
      glare += Math.max(0, 1 - (lap + 0.4) ** 2) ** 2;
    });
    this.streetLight.copy(HEADLIGHTS).multiplyScalar(Math.min(1, glare));
  }
}
