import type { EmoteKind } from "../../core/world/mod.ts";

/** All that a visitor can say. Messages carry the index, so add only at the end. */
export const EMOTES: readonly { readonly kind: EmoteKind; readonly text: string }[] = [
  { kind: "wave", text: "Hello!" },
  { kind: "cheer", text: "Hooray!" },
  { kind: "clap", text: "Well played!" },
  { kind: "laugh", text: "Ha ha!" },
  { kind: "phrase", text: "Next game?" },
  { kind: "phrase", text: "Yes, please!" },
  { kind: "phrase", text: "No, thanks." },
  { kind: "phrase", text: "Over here!" },
  { kind: "wave", text: "Bye!" },
];
