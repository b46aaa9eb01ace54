import * as v from "valibot";
import { type KeyValueStore, type RecordFormat, RecordStore } from "../engine/storage/mod.ts";
import type { GraphicsSettings } from "../room/mod.ts";
import { AutoQuality, QUALITIES, type Quality } from "./auto_quality.ts";

const between = (least: number, most: number, usual: number): v.GenericSchema<number | undefined, number> =>
  v.optional(v.pipe(v.number(), v.minValue(least), v.maxValue(most)), usual);

const OptionsSchema = v.object({
  quality: v.optional(v.picklist(["auto", ...QUALITIES]), "auto"),
  screenEffects: v.optional(v.boolean(), true),
  flat: v.optional(v.boolean(), false),
  fieldOfView: between(45, 90, 60),
  lookSpeed: between(0.25, 3, 1),
  invertLook: v.optional(v.boolean(), false),
  motion: v.optional(v.picklist(["system", "reduced", "full"]), "system"),
  gameSpeed: between(0.5, 1, 1),
  muted: v.optional(v.boolean(), false),
  gameVolume: between(0, 1, 0.7),
  roomVolume: between(0, 1, 0.6),
  vrSeated: v.optional(v.boolean(), false),
  vrHeight: between(-0.5, 0.5, 0),
  vrSmooth: v.optional(v.boolean(), false),
  keys: v.optional(v.record(v.string(), v.object({ code: v.string(), name: v.string() })), {}),
});

/** The player's options. `keys` holds only the controls that were moved, by their usual key. */
export type OptionValues = v.InferOutput<typeof OptionsSchema>;

const FORMAT: RecordFormat<OptionValues> = {
  name: "options",
  version: 1,
  importReplaces: true,
  parse: (data) => v.parse(OptionsSchema, data),
};
const ID = "player";

/** The options in force: those kept between visits, under any that the page's address sets. */
export class Options {
  /** The current values. */
  values: OptionValues;
  readonly #records: RecordStore<OptionValues>;
  /** What the address sets, until the player changes it. */
  readonly #fromAddress: Partial<OptionValues>;
  readonly #listeners: (() => void)[] = [];

  constructor(store: KeyValueStore, fromAddress: Partial<OptionValues>) {
    this.#records = new RecordStore(store, FORMAT);
    this.#fromAddress = { ...fromAddress };
    this.values = this.#read();
  }

  /** Calls `listener` now, and after every change. */
  follow(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** Changes some options and stores just those, so that another tab's changes survive. */
  change(changes: Partial<OptionValues>): void {
    this.values = v.parse(OptionsSchema, { ...this.values, ...changes });
    for (const name of Object.keys(changes)) delete this.#fromAddress[name as keyof OptionValues];
    this.#records.put(ID, { ...this.#records.get(ID), ...changes });
    for (const listener of this.#listeners) listener();
  }

  /** Takes on the stored options again, after an import. */
  reload(): void {
    this.values = this.#read();
    for (const listener of this.#listeners) listener();
  }

  #read(): OptionValues {
    return { ...v.parse(OptionsSchema, this.#records.get(ID) ?? {}), ...this.#fromAddress };
  }
}

/** The options as they take effect, once the system's motion setting and the measured frame time have had their say. */
export class EffectiveOptions implements GraphicsSettings {
  readonly #auto: AutoQuality;
  readonly #systemReduces = matchMedia("(prefers-reduced-motion: reduce)");
  /** Games ask in every tick, and reading `matches` makes the browser work it out again. */
  #systemWantsLess = this.#systemReduces.matches;
  #listener = (): void => {};

  /** Automatic quality starts at `firstQuality`. */
  constructor(private readonly options: Options, firstQuality?: Quality) {
    this.#auto = new AutoQuality(firstQuality);
  }

  get quality(): Quality {
    const { quality } = this.options.values;
    return quality === "auto" ? this.#auto.quality : quality;
  }

  get reducedMotion(): boolean {
    const { motion } = this.options.values;
    return motion === "system" ? this.#systemWantsLess : motion === "reduced";
  }

  get screenEffects(): boolean {
    return this.options.values.screenEffects;
  }

  get flat(): boolean {
    return this.options.values.flat;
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
    this.#listener = listener;
    this.#systemReduces.onchange = () => {
      this.#systemWantsLess = this.#systemReduces.matches;
      listener();
    };
    this.options.follow(listener);
  }

  /** Notes how long a frame of the room took. */
  measure(seconds: number): void {
    if (this.options.values.quality === "auto" && this.#auto.measure(seconds)) this.#listener();
  }
}
