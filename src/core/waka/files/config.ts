import type { Node } from "jsonc-parser";
import * as v from "valibot";
import { brief } from "../../shared/mod.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";
import { type JsonDocument, type JsonEntry, parseDocument, placeAt } from "./json.ts";
import { MAX_LIVES, MAX_MODES, MAX_SECONDS } from "./limits.ts";
import { listOf, type Place, type Problem, type Problems, wholeFile } from "./problem.ts";
import { parseWith, SecondsSchema, SETTING_SCHEMAS } from "./schema.ts";
import { nearestWord } from "./spelling.ts";

/** What a config says. A value that was refused has its default. */
export interface Config {
  /** The settings. */
  readonly settings: Settings;
  /** The map's path with forward slashes, and where it is written; null if there is none to look for. */
  readonly map: { readonly path: string; readonly place: Place } | null;
}

const SECONDS = `a number of seconds from 0 to ${MAX_SECONDS.toExponential()}, like 7 or 0.5`;

/** Each key, and what its value must be. */
const EXPECTED = {
  map: 'the path of the map file in quotes, like "map.txt"',
  lives: `a whole number from 1 to ${MAX_LIVES}`,
  speed: "1 or 2",
  modeLengths: `a list like [7, 20] of 1 to ${MAX_MODES} lengths in seconds: none below 0, and one of at ` +
    "least a tick (1/60 s)",
  frightenedLength: SECONDS,
  sodaLength: SECONDS,
  invisLength: SECONDS,
  tunnels: "true or false",
} as const;

type Key = keyof typeof EXPECTED;

const KEYS = Object.keys(EXPECTED) as Key[];
const NOT_NUMBERS: readonly Key[] = ["map", "modeLengths", "tunnels"];
const KEY_BY_LOWER_CASE = new Map(KEYS.map((key) => [key.toLowerCase(), key]));
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;

/** A value as its writer meant it: numbers, `true` and `false` may stand in quotes. */
function meaningOf(node: Node): unknown {
  if (node.type === "array") return node.children!.map(meaningOf);
  if (node.type !== "string") return node.value;
  const text = String(node.value).trim().toLowerCase();
  return NUMBER.test(text) ? Number(text) : text === "true" ? true : text === "false" ? false : text;
}

function writtenText({ text }: JsonDocument, node: Node): string {
  return text.slice(node.offset, node.offset + node.length);
}

function valueProblem(document: JsonDocument, key: Key, value: Node): Problem {
  const items = key === "modeLengths" && value.type === "array" ? value.children! : [];
  const node = items.find((item) => !v.is(SecondsSchema, meaningOf(item))) ?? value;
  const written = brief(writtenText(document, node).replace(/\s+/g, " "));
  const wantsNumber = node !== value || !NOT_NUMBERS.includes(key);
  const fault = wantsNumber && typeof meaningOf(node) === "number" ? "out of range" : "not valid";
  return {
    ...placeAt(document, node.offset),
    key,
    cause: `The value ${written} is ${fault} for ${key}.`,
    mend: `Make it ${EXPECTED[key]}.`,
  };
}

function entryProblem(document: JsonDocument, entry: JsonEntry, cause: string, mend: string): Problem {
  return { ...placeAt(document, entry.offset), key: brief(entry.key), cause, mend };
}

function unknownKeysProblem(document: JsonDocument, unknown: readonly JsonEntry[]): Problem {
  const names = listOf(unknown, ({ key }) => `"${brief(key)}"`);
  const guesses = listOf(unknown, ({ key }) => `"${nearestWord(key, KEYS)}"`);
  const cause = unknown.length === 1 ? `The unknown key ${names} was` : `The unknown keys ${names} were`;
  const mend = `Did you mean ${guesses}? If not, take it out.`;
  return entryProblem(document, unknown[0], `${cause} ignored.`, mend);
}

/** The value of each known key. As in any JSON reader, the last of a repeated key counts. */
function knownValues(document: JsonDocument, { warnings }: Problems): Map<Key, Node> {
  const values = new Map<Key, Node>();
  const unknown: JsonEntry[] = [];
  const repeated: JsonEntry[] = [];
  for (const entry of document.entries) {
    const key = KEY_BY_LOWER_CASE.get(entry.key.toLowerCase());
    if (key === undefined) unknown.push(entry);
    else if (values.has(key)) repeated.push(entry);
    if (key !== undefined) values.set(key, entry.value);
  }
  if (unknown.length > 0 && !document.broken) warnings.push(unknownKeysProblem(document, unknown));
  if (repeated.length > 0) {
    const names = listOf(repeated, ({ key }) => `"${key}"`);
    const cause = `A key is repeated (${names}), and its last value counts.`;
    warnings.push(entryProblem(document, repeated[0], cause, "Keep one of each."));
  }
  return values;
}

function settingsOf(document: JsonDocument, values: ReadonlyMap<Key, Node>, { errors }: Problems): Settings {
  function read<T>(key: Key, schema: v.GenericSchema<unknown, T>, fallback: T): T {
    const node = values.get(key);
    if (!node) return fallback;
    const value = parseWith(schema, meaningOf(node));
    if (value === null) errors.push(valueProblem(document, key, node));
    return value ?? fallback;
  }
  const defaults = DEFAULT_SETTINGS;
  const lives = read("lives", SETTING_SCHEMAS.lives, defaults.lives);
  const speed = read("speed", SETTING_SCHEMAS.speed, defaults.speed);
  const modeLengths = read("modeLengths", SETTING_SCHEMAS.modeLengths, [...defaults.modeLengths]);
  const frightenedLength = read("frightenedLength", SecondsSchema, defaults.frightenedLength);
  const sodaLength = read("sodaLength", SecondsSchema, read("invisLength", SecondsSchema, frightenedLength));
  const tunnels = read("tunnels", SETTING_SCHEMAS.tunnels, defaults.tunnels);
  return { lives, speed, modeLengths, frightenedLength, sodaLength, tunnels };
}

function mapOf(document: JsonDocument, node: Node | undefined, { errors }: Problems): Config["map"] {
  // The parser's own value would have turned the `\t` of `maps\test.txt` into a tab.
  const quoted = node && /^"(.*)"$/s.exec(writtenText(document, node));
  const path = quoted?.[1].trim().replace(/[\\/]+/g, "/");
  if (node && path) return { path, place: { ...placeAt(document, node.offset), key: "map" } };
  if (document.broken) return null;
  const mend = 'Add "map": "map.txt", with the name of your map file.';
  const missing = { ...wholeFile(document.file), key: "map", cause: "The config names no map.", mend };
  errors.push(node ? valueProblem(document, "map", node) : missing);
  return null;
}

/** Reads a config's text, adding its problems. */
export function readConfig(file: string, text: string, problems: Problems): Config {
  const document = parseDocument(file, text, problems);
  const values = knownValues(document, problems);
  return {
    map: mapOf(document, values.get("map"), problems),
    settings: settingsOf(document, values, problems),
  };
}
