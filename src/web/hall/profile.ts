import * as v from "valibot";
import { HATS } from "../../core/world/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { RecordFormat, RecordStore, TrophyRecords } from "../../engine/storage/mod.ts";
import type { Look } from "../../net/mod.ts";

const ProfileSchema = v.object({
  alone: v.optional(v.boolean(), false),
  initials: v.optional(v.pipe(v.string(), v.regex(/^[A-Z0-9]{0,3}$/)), ""),
  colour: v.optional(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255))), null),
  hat: v.optional(v.string(), ""),
});

type ProfileValues = v.InferOutput<typeof ProfileSchema>;

const FORMAT: RecordFormat<ProfileValues> = {
  name: "visitor",
  version: 1,
  importReplaces: true,
  parse: (data) => v.parse(ProfileSchema, data),
};
const ID = "player";

/** How the player appears in a hall, and whether they do at all. It follows other tabs and imports. */
export class Profile {
  /** Whether the player visits alone. */
  alone = false;
  /** A hat whose trophy is missing is left off. */
  look!: Look;
  readonly #records: RecordStore<ProfileValues>;

  constructor(records: CabinetHost["records"], private readonly trophies: TrophyRecords) {
    this.#records = records(FORMAT);
    this.#records.watch(() => this.#read());
    trophies.watch(() => this.#read());
    this.#read();
  }

  /** Whether the player has the trophy that a hat needs. */
  mayWear({ trophy }: typeof HATS[number]): boolean {
    return trophy === null || this.trophies.get(trophy) !== null;
  }

  /** Changes and stores some values. */
  change(changes: Partial<ProfileValues>): void {
    this.#records.put(ID, { ...this.#records.get(ID), ...changes });
    this.#read();
  }

  #read(): void {
    const { alone, initials, colour, hat } = v.parse(ProfileSchema, this.#records.get(ID) ?? {});
    this.alone = alone;
    this.look = { initials, colour, hat: HATS.some((one) => one.id === hat && this.mayWear(one)) ? hat : "" };
  }
}
