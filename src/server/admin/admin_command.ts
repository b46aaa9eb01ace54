import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Arguments, Terminal } from "../../cli/mod.ts";
import { InputError, readArguments, showHelp, UsageError, userPath, wholeNumber } from "../../cli/mod.ts";
import { API_LIMITS } from "../../net/mod.ts";
import {
  type Database,
  type DatabaseLocation,
  describeLocation,
  isUnavailable,
  Links,
  LOCATION_FLAGS,
  LOCATION_HELP,
  locationOf,
  Mazes,
  openDatabase,
  playerOf,
  Players,
  Scores,
  SQLITE_FILE,
} from "../database/mod.ts";
import { backUp, holdsData, restore } from "./backup.ts";
import { formatTable, LISTS } from "./listings.ts";

const HELP = `Usage: deno task admin COMMAND [--data DIR | --database URL]

Looks after a server's data. The server may be running.

  list [boards]         the boards that have entries
  list scores [BOARD]   a board's entries, best first; with no board, the latest scores
  list mazes            the published mazes, newest first; likewise links and bans
  remove score ID       a score; its player's next best takes its place
  remove maze ID        a published maze, with its board
  remove link ID        a short link
  remove player PLAYER  all of a player's scores, mazes and links
  ban player PLAYER     refuse anything more from a player, as the lists name them
  ban token TOKEN       the same, given the player's secret
  unban player PLAYER   lift a ban; likewise token
  backup FILE           write all the data to a new file
  restore FILE          load a backup, made from either kind of database

${LOCATION_HELP}
  --limit N      list at most N lines (default 50)
  --offset N     skip the first N
  --json         list as JSON
  --replace      let restore replace a database that holds data
`;

const MOST_LINES = 10_000;

/** What a command works with. The database opens only when it is asked for, so bad usage touches nothing. */
interface Call {
  readonly words: readonly string[];
  readonly flags: Arguments;
  readonly terminal: Terminal;
  readonly location: DatabaseLocation;
  open(options?: { create: boolean }): Promise<Database>;
}

/** The words after a command, which must be exactly as many as `names`. */
function wordsOf({ words }: Call, ...names: string[]): readonly string[] {
  if (words.length < names.length) throw new UsageError(`${names[words.length]} is missing.`);
  if (words.length > names.length) {
    throw new UsageError(`Unexpected argument ${JSON.stringify(words[names.length])}.`);
  }
  return words;
}

function choose<T>(choices: ReadonlyMap<string, T>, word: string | undefined): T {
  const choice = choices.get(word ?? "");
  if (choice) return choice;
  const given = word === undefined ? "" : `, not ${JSON.stringify(word)}`;
  throw new UsageError(`Give one of ${[...choices.keys()].join(", ")}${given}.`);
}

function readPlayer(text: string): string {
  if (/^[\da-f]{32}$/.test(text)) return text;
  throw new InputError(`${JSON.stringify(text)} is no player. The lists give each as 32 hexadecimal digits.`);
}

function readToken(text: string): string {
  const { minTokenChars, maxTokenChars } = API_LIMITS;
  if (text.length >= minTokenChars && text.length <= maxTokenChars) return playerOf(text);
  throw new InputError(`A token has ${minTokenChars} to ${maxTokenChars} characters.`);
}

function namedPlayer(call: Call): string {
  const read = choose(new Map([["player", readPlayer], ["token", readToken]]), call.words[0]);
  return read(wordsOf(call, "", call.words[0].toUpperCase())[1]);
}

async function list(call: Call): Promise<void> {
  const { flags: { values, switches }, terminal, words: [what = "boards", board] } = call;
  const read = choose(LISTS, what);
  wordsOf(call, ...call.words.slice(0, what === "scores" ? 2 : 1));
  const limit = wholeNumber("--limit", values.limit ?? "50", 1, MOST_LINES);
  const offset = wholeNumber("--offset", values.offset ?? "0", 0, 1e9);
  const found = await read(await call.open(), { offset, limit: limit + 1, board });
  const rows = found.slice(0, limit);
  if (switches.has("json")) terminal.out(`${JSON.stringify({ [what]: rows })}\n`);
  else if (rows.length > 0) terminal.out(formatTable(rows));
  else terminal.err(`There are no ${offset > 0 ? "more " : ""}${what}.\n`);
  if (found.length > limit) terminal.err(`There are more: add --offset ${offset + limit}.\n`);
}

/** Each says whether there was such a thing. */
const REMOVERS = new Map<string, (database: Database, id: string) => Promise<boolean>>([
  ["score", (database, id) => new Scores(database).remove(id)],
  ["maze", (database, id) => new Mazes(database).remove(id)],
  ["link", (database, id) => new Links(database).remove(id)],
  ["player", async (database, id) => {
    const players = new Players(database);
    const bytes = await players.storedBytes(readPlayer(id));
    await players.remove(id);
    return bytes > 0;
  }],
]);

async function remove(call: Call): Promise<void> {
  const remover = choose(REMOVERS, call.words[0]);
  const [what, id] = wordsOf(call, "", "ID");
  if (!await remover(await call.open(), id)) {
    throw new InputError(`There is no ${what} ${JSON.stringify(id)}.`);
  }
  call.terminal.out(`Removed the ${what} ${id}.\n`);
}

async function ban(call: Call): Promise<void> {
  const player = namedPlayer(call);
  await new Players(await call.open()).ban(player, Date.now());
  call.terminal.out(`Banned ${player}. What they have published stays until "remove player ${player}".\n`);
}

async function unban(call: Call): Promise<void> {
  const player = namedPlayer(call);
  if (!await new Players(await call.open()).unban(player)) throw new InputError(`${player} is not banned.`);
  call.terminal.out(`Lifted the ban on ${player}.\n`);
}

async function backUpTo(call: Call): Promise<void> {
  const [file] = wordsOf(call, "FILE");
  await backUp(await call.open(), userPath(file));
  call.terminal.out(`Backed up the data ${describeLocation(call.location)} to ${file}.\n`);
}

async function restoreFrom(call: Call): Promise<void> {
  const [file] = wordsOf(call, "FILE");
  const where = describeLocation(call.location);
  await restore(userPath(file), async () => {
    const database = await call.open({ create: true });
    if (call.flags.switches.has("replace") || !await holdsData(database)) return database;
    throw new InputError(`The database ${where} holds data. Back it up, then add --replace to replace it.`);
  });
  call.terminal.out(`Restored the data ${where} from ${file}.\n`);
}

const COMMANDS = new Map(
  Object.entries({ list, remove, ban, unban, backup: backUpTo, restore: restoreFrom }),
);

/** Runs `deno task admin`, and gives its exit code. */
export async function runAdmin(args: readonly string[], terminal: Terminal): Promise<number> {
  const flags = readArguments(args, [...LOCATION_FLAGS, "limit", "offset"], ["json", "replace"]);
  if (flags.switches.has("help")) return showHelp(terminal, HELP);
  const [name, ...words] = flags.positionals;
  const command = choose(COMMANDS, name);
  const location = locationOf(flags);
  if (location.kind === "memory") throw new UsageError("Give --data or --database.");
  await using opened = new AsyncDisposableStack();
  const open: Call["open"] = async (options) => {
    // A mistyped folder must not become a new, empty database.
    if (location.kind === "sqlite" && !options?.create && !existsSync(join(location.folder, SQLITE_FILE))) {
      throw new InputError(`There is no database in ${location.folder}. Give --data DIR or --database URL.`);
    }
    return opened.adopt(await openDatabase(location), (database) => database.close());
  };
  try {
    await command({ words, flags, terminal, location, open });
  } catch (error) {
    throw isUnavailable(error) ? new InputError(`The database is ${error.state}: ${error.message}.`) : error;
  }
  return 0;
}
