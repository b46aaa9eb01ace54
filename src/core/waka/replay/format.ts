import * as v from "valibot";
import {
  checksumOf,
  type Decoded,
  decodeLink,
  decodeWith,
  encodeLink,
  type LinkFormat,
  parseJson,
  refusal,
  SEED_LIMIT,
} from "../../shared/mod.ts";
import { NamedMazeSchema, sharedMaze } from "../files/link.ts";
import { parseWith } from "../files/schema.ts";
import { decodeText } from "../files/text.ts";
import { buildLevel } from "../level.ts";
import { InputLog, MAX_REPLAY_TICKS, type Replay, seatsOf } from "./replay.ts";

/** The largest replay, as a file or as a link. The longest game with three busy seats fits. */
export const MAX_REPLAY_BYTES = 2 * 1024 * 1024;

/** How the name of a replay file ends. It is not `.json`, which marks a config. */
export const REPLAY_EXTENSION = ".wakareplay";

const FILE_MARK = "waka-replay";

/** The format of a replay file. */
const REPLAY_FILE: LinkFormat = { noun: "replay", version: 1, maxBytes: MAX_REPLAY_BYTES };
const REPLAY_LINK: LinkFormat = { ...REPLAY_FILE, noun: "replay link" };

const WholeSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const SeedSchema = v.pipe(WholeSchema, v.maxValue(SEED_LIMIT - 1, `A seed is at most ${SEED_LIMIT - 1}.`));

const GameSchema = v.object({
  options: v.object({
    seed: v.optional(SeedSchema, 0),
    players: v.optional(v.picklist([1, 2], "A game has 1 or 2 players."), 1),
    ghost: v.optional(WholeSchema),
  }),
  ticks: v.pipe(
    WholeSchema,
    v.maxValue(MAX_REPLAY_TICKS, `It is too long: the most is ${MAX_REPLAY_TICKS} ticks, or three hours.`),
  ),
  keys: v.array(v.string()),
});

function playsToItsEnd({ source, options, ticks, keys }: Replay): boolean {
  const hasGhost = options.ghost === undefined || options.ghost < buildLevel(source).ghosts.length;
  return hasGhost && keys.length === seatsOf(options) && InputLog.fromTracks(keys, ticks) !== null;
}

const ReplaySchema: v.GenericSchema<unknown, Replay> = v.pipe(
  v.intersect([NamedMazeSchema, GameSchema]),
  v.check((replay) => playsToItsEnd(replay)),
);

const HeadSchema = v.object({
  format: v.literal(FILE_MARK),
  version: v.number(),
  checksum: v.optional(v.unknown()),
});

/** A replay from untrusted JSON data, or null unless it can be played to its end. */
export function parseReplay(data: unknown): Replay | null {
  return parseWith(ReplaySchema, data);
}

/** The shared fields in a fixed order, with the defaults written out. */
function sharedReplay(replay: Replay): Replay {
  const { options: { seed = 0, players = 1, ghost }, ticks, keys } = replay;
  return { ...sharedMaze(replay), options: { seed: seed >>> 0, players, ghost }, ticks, keys };
}

/** Taken over the values, so that an editor's line ends or indents do not count as damage. */
function replayChecksum(replay: Replay): string {
  return checksumOf(JSON.stringify(sharedReplay(replay)));
}

/** The text of a replay file. */
export function encodeReplayFile(replay: Replay): string {
  const head = { format: FILE_MARK, version: REPLAY_FILE.version };
  return `${JSON.stringify({ ...head, ...sharedReplay(replay), checksum: replayChecksum(replay) })}\n`;
}

/** Whether a text is meant to be a replay file, even a damaged one, whatever the file is called. */
export function isReplayFile(text: string): boolean {
  return text.includes(`"${FILE_MARK}"`);
}

/** The replay in a file's text, or why it cannot be played. No text makes it throw. */
export function decodeReplayFile(text: string): Decoded<Replay> {
  if (text.length > MAX_REPLAY_BYTES) return refusal(REPLAY_FILE, "oversized");
  if (!isReplayFile(text)) return { ok: false, error: "This is not a Waka Arcade replay." };
  const data = parseJson(text.trim());
  const head = parseWith(HeadSchema, data);
  if (head && head.version > REPLAY_FILE.version) return refusal(REPLAY_FILE, "newer");
  if (head?.version !== REPLAY_FILE.version) return refusal(REPLAY_FILE, "damaged");
  const decoded = decodeWith(REPLAY_FILE, ReplaySchema, data);
  const isAltered = decoded.ok && head.checksum !== replayChecksum(decoded.value);
  return isAltered ? refusal(REPLAY_FILE, "damaged") : decoded;
}

/** The URL-safe text that follows `#replay=` in a link. */
export function encodeReplayLink(replay: Replay): string {
  return encodeLink(REPLAY_LINK, sharedReplay(replay));
}

/** The replay in a text from `encodeReplayLink`, or why it cannot be played. No text makes it throw. */
export function decodeReplayLink(text: string): Decoded<Replay> {
  return decodeLink(REPLAY_LINK, text, ReplaySchema);
}

const LINK_MARK = "#replay=";

/** The replay in a replay file, or in a file that holds a link. One byte past the limit is enough for a refusal. */
export function readReplay(bytes: Uint8Array): Decoded<Replay> {
  if (bytes.length > MAX_REPLAY_BYTES) return refusal(REPLAY_FILE, "oversized");
  const text = decodeText(bytes);
  const link = isReplayFile(text) ? undefined : text.split(LINK_MARK)[1];
  return link === undefined ? decodeReplayFile(text) : decodeReplayLink(link);
}
