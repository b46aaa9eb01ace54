import type { RecordFormat } from "../../../src/engine/storage/record_format.ts";
import type { Score } from "../../../src/engine/storage/scores.ts";
import type { FakeStorage } from "../../support/cabinet.ts";

/** The simplest kind of record. */
export const NUMBERS: RecordFormat<number> = {
  name: "number",
  version: 1,
  parse: (data) => typeof data === "number" ? data : null,
};

/** An unsigned score. A higher one was made later. */
export function scoreOf(score: number, table = "t"): Score {
  return { table, title: "T", initials: "---", score, time: score };
}

/** Makes a storage refuse every write, and gives the way to make room again. */
export function fill(storage: FakeStorage): () => void {
  const { setItem } = storage;
  storage.setItem = () => {
    throw new Error("quota");
  };
  return () => storage.setItem = setItem;
}
