/** Controls, line breaks, direction marks and lone surrogates. Not joiners, which scripts and emoji need. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const QUOTED_CHARS = 60;

/** A user's text made safe to show, character for character, so that a caret still lines up. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => char === "\t" ? " " : "\ufffd");
}

/** Lines of text made safe to show. */
export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

/** A user's text made safe and short enough to stand inside a sentence. */
export function brief(text: string): string {
  return printable(text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS)}…` : text);
}

/** Any value in a few safe words, for an error that says what it was given. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return `"${brief(value)}"`;
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a Promise";
  if (Array.isArray(value)) {
    const items = value.slice(0, QUOTED_CHARS).map((item) =>
      Array.isArray(item) ? "[…]" : describeValue(item)
    );
    return `[${brief(items.join(", "))}]`;
  }
  return typeof value === "object" && value !== null ? "an object" : brief(String(value));
}
