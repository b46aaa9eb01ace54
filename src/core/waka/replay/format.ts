import * as v from "valibot";
import {
  checksumOf,
  type Decoded,
  decodeLink,
  decodeWith,
  encodeLink,
  isDate,
  type LinkFormat,
  parseJson,
  refusal,
  SEED_LIMIT,
} from "../../shared/mod.ts";
import { NamedMazeSchema, sharedMaze } from "../files/link.ts";
import { parseWith } from "../files/schema.ts";
import { decodeText } from "../files/text.ts";
import { buildLevel } from "../level.ts";
import { dailySeed, runName } from "../marathon/run.ts";
import {
  type AnyReplay,
  InputLog,
  isRunReplay,
  MAX_REPLAY_TICKS,
  type Replay,
  type RunReplay,
  seatsOf,
} from "./replay.ts";

/** The largest replay, as a file or as a link. The longest game with three busy seats fits. */
export const MAX_REPLAY_BYTES = 2 * 1024 * 1024;

/** How the name of a replay file ends. It is not `.json`, which marks a config. */
export const REPLAY_EXTENSION = ".wakareplay";

/** Each game counts its own versions, and both are at 1. */
const REPLAY_FILE: LinkFormat = { noun: "replay", version: 1, maxBytes: MAX_REPLAY_BYTES };
const REPLAY_LINK: LinkFormat = { ...REPLAY_FILE, noun: "replay link" };

const WholeSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const SeedSchema = v.pipe(WholeSchema, v.maxValue(SEED_LIMIT - 1, `A seed is at most ${SEED_LIMIT - 1}.`));

const TRACK_SCHEMAS = {
  ticks: v.pipe(
    WholeSchema,
    v.maxValue(MAX_REPLAY_TICKS, `It is too long: the most is ${MAX_REPLAY_TICKS} ticks, or three hours.`),
  ),
  keys: v.array(v.string()),
};

const GameSchema = v.object({
  options: v.object({
    seed: v.optional(SeedSchema, 0),
    players: v.optional(v.picklist([1, 2], "A game has 1 or 2 players."), 1),
    ghost: v.optional(WholeSchema),
  }),
  ...TRACK_SCHEMAS,
});

function playsToItsEnd({ source, options, ticks, keys }: Replay): boolean {
  const hasGhost = options.ghost === undefined || options.ghost < buildLevel(source).ghosts.length;
  return hasGhost && keys.length === seatsOf(options) && InputLog.fromTracks(keys, ticks) !== null;
}

const ReplaySchema: v.GenericSchema<unknown, Replay> = v.pipe(
  v.intersect([NamedMazeSchema, GameSchema]),
  v.check((replay) => playsToItsEnd(replay)),
);

const RunReplaySchema: v.GenericSchema<unknown, RunReplay> = v.pipe(
  v.object({ run: v.object({ seed: SeedSchema, date: v.optional(v.string()) }), ...TRACK_SCHEMAS }),
  v.check(
    ({ run: { seed, date } }) => date === undefined || (isDate(date) && seed === dailySeed(date)),
    "Its seed is not that of its date.",
  ),
  v.check(({ keys, ticks }) => keys.length === 1 && InputLog.fromTracks(keys, ticks) !== null),
  v.transform((replay) => ({ name: runName(replay.run), ...replay })),
);

/** How one game's replays are told from the other's, and read. */
interface ReplayKind<Recorded> {
  /** The `format` field of a file. */
  readonly mark: string;
  readonly schema: v.GenericSchema<unknown, Recorded>;
}

const CLASSIC: ReplayKind<Replay> = { mark: "waka-replay", schema: ReplaySchema };
const MARATHON: ReplayKind<RunReplay> = { mark: "waka-marathon", schema: RunReplaySchema };
const MARATHON_LINK_PREFIX = "m";

const HeadSchema = v.object({ format: v.string(), version: v.number(), checksum: v.optional(v.unknown()) });

/** A Classic replay from untrusted JSON data, or null unless it can be played to its end. */
export function parseReplay(data: unknown): Replay | null {
  return parseWith(ReplaySchema, data);
}

/** A Marathon replay from untrusted JSON data, or null unless it can be played to its end. */
export function parseRunReplay(data: unknown): RunReplay | null {
  return parseWith(RunReplaySchema, data);
}

/** The shared fields in a fixed order, with the defaults written out. */
function sharedReplay(replay: AnyReplay): object {
  const { ticks, keys } = replay;
  if (isRunReplay(replay)) {
    return { run: { seed: replay.run.seed >>> 0, date: replay.run.date }, ticks, keys };
  }
  const { seed = 0, players = 1, ghost } = replay.options;
  return { ...sharedMaze(replay), options: { seed: seed >>> 0, players, ghost }, ticks, keys };
}

/** Taken over the values, so that an editor's line ends or indents do not count as damage. */
function replayChecksum(replay: AnyReplay): string {
  return checksumOf(JSON.stringify(sharedReplay(replay)));
}

/**
 * The text of a replay file. Saved as `NAME.wakareplay`, it plays when dropped on the page.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { buildLevel, encodeReplayFile, generateMaze, recordTrial } from "@waka-arcade/core/waka";
 *
 * const { replay } = recordTrial(buildLevel(generateMaze(1)), { press: () => "left" });
 * assertEquals(JSON.parse(encodeReplayFile(replay)).format, "waka-replay");
 * ```
 */
export function encodeReplayFile(replay: AnyReplay): string {
  const head = { format: (isRunReplay(replay) ? MARATHON : CLASSIC).mark, version: REPLAY_FILE.version };
  return `${JSON.stringify({ ...head, ...sharedReplay(replay), checksum: replayChecksum(replay) })}\n`;
}

/** Whether a text is meant to be a replay file, even a damaged one, whatever the file is called. */
export function isReplayFile(text: string): boolean {
  return [CLASSIC, MARATHON].some(({ mark }) => text.includes(`"${mark}"`));
}

/** The replay of either game in a file's text, or why it cannot be played. No text makes it throw. */
export function decodeAnyReplayFile(text: string): Decoded<AnyReplay> {
  if (text.length > MAX_REPLAY_BYTES) return refusal(REPLAY_FILE, "oversized");
  if (!isReplayFile(text)) return { ok: false, error: "This is not a Waka Arcade replay." };
  const data = parseJson(text.trim());
  const head = parseWith(HeadSchema, data);
  const kind = [CLASSIC, MARATHON].find(({ mark }) => mark === head?.format);
  if (!head || !kind) return refusal(REPLAY_FILE, "damaged");
  if (head.version > REPLAY_FILE.version) return refusal(REPLAY_FILE, "newer");
  if (head.version !== REPLAY_FILE.version) return refusal(REPLAY_FILE, "damaged");
  const decoded = decodeWith<AnyReplay>(REPLAY_FILE, kind.schema, data);
  const isAltered = decoded.ok && head.checksum !== replayChecksum(decoded.value);
  return isAltered ? refusal(REPLAY_FILE, "damaged") : decoded;
}

/** The URL-safe text that follows `#replay=` in a link. */
export function encodeReplayLink(replay: AnyReplay): string {
  return (isRunReplay(replay) ? MARATHON_LINK_PREFIX : "") + encodeLink(REPLAY_LINK, sharedReplay(replay));
}

/** The replay in a text from `encodeReplayLink`, or why it cannot be played. No text makes it throw. */
export function decodeAnyReplayLink(text: string): Decoded<AnyReplay> {
  return text.startsWith(MARATHON_LINK_PREFIX)
    ? decodeLink(REPLAY_LINK, text.slice(MARATHON_LINK_PREFIX.length), MARATHON.schema)
    : decodeLink(REPLAY_LINK, text, CLASSIC.schema);
}

const LINK_MARK = "#replay=";

/**
 * An address that plays a replay. The whole replay is in it, so any copy of the page will do for `site`. The
 * default is where `deno task dev` serves.
 *
 * @example
 * ```ts
 * import { assertMatch } from "@std/assert";
 * import { buildLevel, generateMaze, recordTrial, replayLink } from "@waka-arcade/core/waka";
 *
 * const { replay } = recordTrial(buildLevel(generateMaze(1)), { press: () => "left" });
 * assertMatch(replayLink(replay, "https://example.org/arcade/"), /^https:..example.org.arcade.#replay=\S+$/);
 * ```
 */
export function replayLink(replay: AnyReplay, site: string = "http://localhost:8000/"): string {
  return site.split("#")[0] + LINK_MARK + encodeReplayLink(replay);
}

/** The replay in a replay file, or in a file that holds a link. One byte past the limit is enough for a refusal. */
export function readAnyReplay(bytes: Uint8Array): Decoded<AnyReplay> {
  if (bytes.length > MAX_REPLAY_BYTES) return refusal(REPLAY_FILE, "oversized");
  const text = decodeText(bytes);
  const link = isReplayFile(text) ? undefined : text.split(LINK_MARK)[1];
  return link === undefined ? decodeAnyReplayFile(text) : decodeAnyReplayLink(link);
}
