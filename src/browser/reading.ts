import type { Arrival } from "../cabinets/machine.ts";
import { cleanName } from "../waka/files/link.ts";
import { findAmong, formatProblem, type InputFile, isConfigName, readLevel } from "../waka/files/read.ts";
import { decodeReplayFile, isReplayFile, MAX_REPLAY_BYTES, REPLAY_EXTENSION } from "../waka/replay/format.ts";

const MOST_FILES = 32;

/** What came of some files: something to show unless they were refused, and all that is wrong with them. */
export interface Opened {
  readonly name: string;
  readonly arrival: Arrival | null;
  readonly problems: readonly string[];
}

/** Reads one byte past the largest limit, which is enough for a reader to refuse a huge file. */
async function head(file: File): Promise<InputFile> {
  return { name: file.name, bytes: new Uint8Array(await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer()) };
}

function open(files: readonly InputFile[]): Opened {
  const file = files.find(({ name }) => isConfigName(name)) ?? files[0];
  const text = new TextDecoder().decode(file.bytes);
  if (file.name.toLowerCase().endsWith(REPLAY_EXTENSION) || isReplayFile(text)) {
    const decoded = decodeReplayFile(text);
    const name = file.name;
    return decoded.ok
      ? { name, arrival: { replay: decoded.value }, problems: [] }
      : { name, arrival: null, problems: [decoded.error] };
  }
  let mapName = file.name;
  const { source, warnings, errors } = readLevel(file, (path) => {
    const found = findAmong(files)(path);
    mapName = found?.name ?? mapName;
    return found;
  });
  const alone = !source && isConfigName(file.name) && files.length === 1;
  return {
    name: file.name,
    arrival: source && { maze: { name: cleanName(mapName.replace(/\.[^.]*$/, "")), source }, start: true },
    problems: [
      ...[...errors, ...warnings].map(formatProblem),
      ...alone ? ["Drop a config together with its map."] : [],
    ],
  };
}

/** Reads a map, a config with its map, or a replay. */
export async function readFiles(files: readonly File[]): Promise<Opened> {
  const refused = (problem: string): Opened => ({ name: files[0].name, arrival: null, problems: [problem] });
  if (files.length > MOST_FILES) {
    return refused(`That is over ${MOST_FILES} files. Drop one map, or one config and its map.`);
  }
  const heads = await Promise.all(files.map(head)).catch(() => null);
  return heads ? open(heads) : refused("It could not be read. If it is a folder, drop the files inside it.");
}
