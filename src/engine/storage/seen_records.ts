import type { RecordFormat } from "./record_format.ts";

/** A record that the player has seen something that is shown only once. Its id says what, and it holds nothing. */
export const SEEN_FORMAT: RecordFormat<true> = {
  name: "seen",
  version: 1,
  parse: (data) => data === true || null,
};
