import type { OpenedContent } from "../cabinets/maze/mod.ts";
import { printable } from "../core/shared/mod.ts";
import {
  type AnyReplay,
  cleanMazeName,
  decodeText,
  findAmong,
  formatProblem,
  type InputFile,
  isConfigName,
  isReplayFile,
  looksLikeConfig,
  MAX_REPLAY_BYTES,
  MISNAMED_CONFIG,
  readAnyReplay,
  readLevel,
  REPLAY_EXTENSION,
} from "../core/waka/mod.ts";
import { isBackup } from "../engine/storage/mod.ts";

const MOST_FILES = 32;
const UNREADABLE = "It could not be read. If it is a folder, drop the files inside it.";
const USE_IMPORT = "It is an export of saved data. Bring it in with Import, under Your data in the options.";

/** What came of some files: something to show unless they were refused, and all that is wrong with them. */
export interface OpenedFiles {
  readonly name: string;
  readonly content: OpenedContent<AnyReplay> | null;
  readonly problems: readonly string[];
}

interface DroppedFile extends InputFile {
  readonly kind: "unreadable" | "backup" | "replay" | "config" | "map";
  readonly text: string;
}

/** What came of one file, and every file that it took. */
interface Attempt extends OpenedFiles {
  readonly used: readonly InputFile[];
}

function kindOf(name: string, text: string): DroppedFile["kind"] {
  if (isBackup(text)) return "backup";
  if (name.toLowerCase().endsWith(REPLAY_EXTENSION) || isReplayFile(text)) return "replay";
  return isConfigName(name) ? "config" : "map";
}

/** Reads one byte past the largest limit, which is enough for a reader to refuse a huge file. */
async function head(file: File): Promise<DroppedFile> {
  const buffer = await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer().catch(() => null);
  const bytes = new Uint8Array(buffer ?? []);
  const text = decodeText(bytes);
  return { name: file.name, bytes, text, kind: buffer ? kindOf(file.name, text) : "unreadable" };
}

function openLevel(file: DroppedFile, files: readonly DroppedFile[]): Attempt {
  let map: InputFile = file;
  const { source, warnings, errors } = readLevel(file, (path) => {
    const found = findAmong(files)(path);
    map = found ?? map;
    return found;
  });
  const alone = !source && file.kind === "config" && files.length === 1;
  return {
    name: file.name,
    content: source &&
      { maze: { name: cleanMazeName(map.name.replace(/\.[^.]*$/, "")), source }, start: true },
    problems: [
      ...[...errors, ...warnings].map(formatProblem),
      ...alone ? ["Drop a config together with its map."] : [],
    ],
    used: [file, map],
  };
}

function open(file: DroppedFile, files: readonly DroppedFile[]): Attempt {
  const { name, kind, bytes } = file;
  const refused = (problem: string): Attempt => ({ name, content: null, problems: [problem], used: [file] });
  if (kind === "unreadable") return refused(UNREADABLE);
  if (kind === "backup") return refused(USE_IMPORT);
  if (kind !== "replay") return openLevel(file, files);
  const replay = readAnyReplay(bytes);
  return replay.ok
    ? { name, content: { replay: replay.value }, problems: [], used: [file] }
    : refused(replay.error);
}

/** The first file that opens. A config that is refused does not give way to its map, which would play wrongly. */
function openOne(files: readonly DroppedFile[]): Attempt {
  const configs = files.filter(({ kind }) => kind === "config");
  let first: Attempt | undefined;
  for (const file of configs.length > 0 ? configs : files) {
    const attempt = open(file, files);
    if (attempt.content) return attempt;
    first ??= attempt;
  }
  return first!;
}

function whyUnused({ kind, text }: DroppedFile, chosen: string): string {
  if (kind === "unreadable") return UNREADABLE;
  if (kind === "backup") return USE_IMPORT;
  if (kind === "map" && looksLikeConfig(text)) return `${MISNAMED_CONFIG.cause} ${MISNAMED_CONFIG.mend}`;
  if (kind === "map" && isConfigName(chosen)) return `It is not the map that ${chosen} names.`;
  return `One maze or replay is opened at a time, and that was ${chosen}.`;
}

/** Reads a map, a config with its map, or a replay, and names every other file. Only a faultless maze starts itself. */
export async function readDroppedFiles(picked: readonly File[]): Promise<OpenedFiles> {
  if (picked.length > MOST_FILES) {
    const problem = `That is over ${MOST_FILES} files. Drop one map, or one config and its map.`;
    return { name: picked[0].name, content: null, problems: [problem] };
  }
  const files = await Promise.all(picked.map(head));
  const { name, content, used, problems: faults } = openOne(files);
  const unused = files.filter((file) => !used.includes(file));
  const problems = [
    ...faults,
    ...unused.map((file) => printable(`${file.name} was not used. ${whyUnused(file, name)}`)),
  ];
  const waits = content && "maze" in content && problems.length > 0;
  return { name, content: waits ? { ...content, start: false } : content, problems };
}
