import { MAX_FILE_BYTES } from "./limits.ts";
import { type Problems, wholeFile } from "./problem.ts";

/** A file as it came from a disk or a drop. */
export interface InputFile {
  /** Its name or path, which messages repeat. */
  readonly name: string;
  /** Its content. */
  readonly bytes: Uint8Array;
}

/** Every way in which editors end a line. */
export const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

const CONTROLS = /[^\P{Cc}\s]/gu;
const MOST_CONTROL_SHARE = 0.05;
const STRAY_CONTROLS = 2;
const DOS_END_OF_FILE = "\x1a";

/** Without a byte order mark, UTF-16 shows in the zero half of each plain character. */
function utf16Of(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zeros = [0, 0];
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0) zeros[at % 2]++;
  return zeros[1] > bytes.length / 4 ? "utf-16le" : zeros[0] > bytes.length / 4 ? "utf-16be" : null;
}

/** Bytes as text: UTF-8 or UTF-16, and failing those the code page of old Windows editors. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Of(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function isPlainText(text: string): boolean {
  if (text.includes("\0") || text.startsWith("{\\rtf") || text.startsWith("%PDF-")) return false;
  const controls = text.length - text.replace(CONTROLS, "").length;
  return controls <= STRAY_CONTROLS + text.length * MOST_CONTROL_SHARE;
}

/** Whether a file of this size may be read. If not, it adds the error. */
export function checkSize(name: string, size: number, { errors }: Problems): boolean {
  if (size <= MAX_FILE_BYTES) return true;
  const mend = "Check that this is the right file: the largest maze takes about 10 KiB.";
  errors.push({ ...wholeFile(name), cause: "The file is too large: the limit is 1 MiB.", mend });
  return false;
}

/** A file's text, or null with an error added if it is too large or is not text. */
export function textOf({ name, bytes }: InputFile, problems: Problems): string | null {
  if (!checkSize(name, bytes.length, problems)) return null;
  const text = decodeText(bytes);
  if (isPlainText(text)) return text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text;
  const mend = "Save it as plain text, or from a spreadsheet as CSV.";
  problems.errors.push({ ...wholeFile(name), cause: "The file is not text.", mend });
  return null;
}
