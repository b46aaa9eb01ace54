// The package's default entry loads Node's worker threads, which pure code must do without.
import { deflateSync, Inflate } from "fflate/browser";
import * as v from "valibot";
import { hashText } from "./random.ts";

/** What a decoder gives: the value, or a sentence for the user on why there is none. */
export type Decoded<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly error: string };

/** A kind of data that people share. */
export interface LinkFormat {
  /** What the user calls it, such as `maze link`. */
  readonly noun: string;
  /** The version that is written, and the newest that can be read. */
  readonly version: number;
  /** The limit on its text, and on a link's content once inflated. */
  readonly maxBytes: number;
}

type Schema<T> = v.GenericSchema<unknown, T>;

// Deflate expands at most 1,032 times, so one slice overshoots a limit by about 1 MiB at worst.
const SLICE_BYTES = 1024;

/** The refusal of data in `format` that cannot be read. */
export function refusal(
  { noun, maxBytes }: LinkFormat,
  fault: "damaged" | "oversized" | "newer",
): Decoded<never> {
  const errors = {
    damaged: `This ${noun} is damaged or cut short. Ask for it again, and copy all of it.`,
    oversized: `This ${noun} is too large: the limit is ${maxBytes / 1024} KiB.`,
    newer: `This ${noun} was made by a newer version of Waka Arcade. Update the game to open it.`,
  };
  return { ok: false, error: errors[fault] };
}

/** What a schema makes of data in `format`. A refusal gives the failed check's own message, if it has one. */
export function decodeWith<T>(format: LinkFormat, schema: Schema<T>, data: unknown): Decoded<T> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true, message: "" });
  if (success) return { ok: true, value: output };
  const [{ message }] = issues;
  return message
    ? { ok: false, error: `This ${format.noun} cannot be opened. ${message}` }
    : refusal(format, "damaged");
}

/** Eight hexadecimal digits that change when the text does. */
export function checksumOf(text: string): string {
  return hashText(text).toString(16).padStart(8, "0");
}

/** JSON text as data, or undefined if it is broken. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
}

/** Inflates to text a slice at a time, and gives null as soon as that is over `maxBytes`. */
function inflateText(bytes: Uint8Array, maxBytes: number): string | null {
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    text += decoder.decode(chunk, { stream: true });
  });
  for (let at = 0; at < bytes.length && size <= maxBytes; at += SLICE_BYTES) {
    inflater.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  }
  return size <= maxBytes ? text : null;
}

/** Data as `VERSION.CONTENT.CHECKSUM`. It ends in a letter or digit, which chat apps keep in a link. */
export function encodeLink({ version }: LinkFormat, data: unknown): string {
  const content = toBase64Url(deflateSync(new TextEncoder().encode(JSON.stringify(data)), { level: 9 }));
  return `${version}.${content}.${checksumOf(content)}`;
}

/** The data in a text from `encodeLink`, once `schema` accepts it. */
export function decodeLink<T>(format: LinkFormat, text: string, schema: Schema<T>): Decoded<T> {
  if (text.length > format.maxBytes) return refusal(format, "oversized");
  // Mail wraps long lines, and a sentence's full stop or bracket gets copied along.
  const link = text.replace(/\s|%20|%0A|%0D/gi, "");
  const version = Number(/^(\d{1,4})\./.exec(link)?.[1]);
  if (version > format.version) return refusal(format, "newer");
  const [, content, checksum] = /^\d+\.([\w-]+)\.([\da-f]{8})/.exec(link) ?? [];
  if (version !== format.version || !content || checksum !== checksumOf(content)) {
    return refusal(format, "damaged");
  }
  try {
    const json = inflateText(fromBase64Url(content), format.maxBytes);
    return json === null ? refusal(format, "oversized") : decodeWith(format, schema, parseJson(json));
  } catch {
    return refusal(format, "damaged");
  }
}
