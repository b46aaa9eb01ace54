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
