import { existsSync } from "node:fs";
import { build } from "esbuild";
import * as v from "valibot";
import {
  type BotFlags,
  type BotGame,
  FaultLog,
  InputError,
  loadOwnBot,
  ModuleBot,
  type OwnBot,
  type Terminal,
  userPath,
} from "../../cli/mod.ts";
import { parseJson, SEED_LIMIT } from "../../core/shared/mod.ts";
import { type AnyReplay, BUILT_IN_MAZES, encodeReplayFile, type NamedMaze } from "../../core/waka/mod.ts";
import type { ServerSocket } from "../websockets.ts";
import { type FileWatcher, watchFiles } from "./file_watcher.ts";

const RequestSchema = v.object({
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SEED_LIMIT - 1)),
  marathon: v.boolean(),
});

/** A page that watches the bot. */
interface Viewer {
  /** The game that it last asked for. Each request is a new object, by which an outdated game is known. */
  request?: v.InferOutput<typeof RequestSchema>;
  bot?: OwnBot;
}

/** What a page is told of the game that it asked for. With neither a replay nor an error, the bot is playing. */
export interface BotNews {
  readonly name: string;
  readonly replay?: string;
  readonly ticks?: number;
  readonly error?: string | null;
}

/** The user's files that a bot is made of: a module with its imports, or those that a command names. */
async function sourcesOf({ kind, name }: BotFlags): Promise<string[]> {
  if (kind === "program") {
    const words = [...name.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) =>
      double ?? single ?? word
    );
    return words.map(userPath).filter((path) => existsSync(path));
  }
  const paths = [userPath(name)];
  await build({
    entryPoints: [paths[0]],
    bundle: true,
    write: false,
    format: "esm",
    packages: "external",
    logLevel: "silent",
    plugins: [{
      name: "list-sources",
      setup: ({ onLoad }) => onLoad({ filter: /./, namespace: "file" }, ({ path }) => void paths.push(path)),
    }],
    // A file with an error is listed all the same, and loading the bot reports it.
  }).catch(() => {});
  return paths;
}

/**
 * The bot of `--bot` or `--exec`. It plays here, as it does for `waka bot`, and pages get each game as a replay.
 * So an endless loop cannot freeze a page, and no game of a bot's can earn a score or a trophy.
 */
export class BotHost {
  readonly #viewers = new Map<ServerSocket, Viewer>();
  #maze: NamedMaze = BUILT_IN_MAZES[0];
  #watcher: FileWatcher | null = null;
  #faults: FaultLog;
  #closed = false;

  /** @throws {InputError} If there is no such module. One with an error is only reported, since a save may mend it. */
  constructor(private readonly flags: BotFlags, private readonly terminal: Terminal) {
    if (flags.kind === "module" && !existsSync(userPath(flags.name))) {
      throw new InputError(`${flags.name}: There is no such file.`);
    }
    this.#faults = new FaultLog(terminal);
  }

  /** Loads the bot, and again whenever one of its files is saved. Says whether it loads now. */
  async follow(): Promise<boolean> {
    const sources = await sourcesOf(this.flags);
    if (this.#closed) return false;
    this.#watcher?.close();
    this.#watcher = watchFiles(sources, async () => {
      this.#faults = new FaultLog(this.terminal);
      this.#playAll();
      if (await this.follow()) this.terminal.err(`Loaded ${this.flags.name} again.\n`);
    });
    try {
      (await loadOwnBot(this.flags)).close();
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.terminal.err(`${error.message}\nSave the bot to try again.\n`);
      return false;
    }
  }

  /** Has the bot play another maze. */
  setMaze(maze: NamedMaze): void {
    this.#maze = maze;
    this.#playAll();
  }

  /** Plays the games that a page asks for. */
  accept(page: ServerSocket): void {
    const viewer: Viewer = {};
    this.#viewers.set(page, viewer);
    page.on("message", (data) => {
      const request = v.safeParse(RequestSchema, parseJson(`${data}`));
      if (!request.success) return;
      viewer.request = request.output;
      void this.#play(page, viewer);
    });
    page.on("close", () => this.#drop(page));
  }

  /** Stops following, and stops every game. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const page of this.#viewers.keys()) this.#drop(page);
    await this.#watcher?.close();
  }

  #drop(page: ServerSocket): void {
    const viewer = this.#viewers.get(page);
    this.#viewers.delete(page);
    if (!viewer) return;
    viewer.request = undefined;
    viewer.bot?.close();
  }

  #playAll(): void {
    for (const [page, viewer] of this.#viewers) void this.#play(page, viewer);
  }

  async #play(page: ServerSocket, viewer: Viewer): Promise<void> {
    if (!viewer.request) return;
    const request = viewer.request = { ...viewer.request };
    const { seed, marathon } = request;
    const { name } = this.flags;
    const isWanted = (): boolean => viewer.request === request;
    const tell = (news: BotNews): void => void (isWanted() && page.send(JSON.stringify(news)));
    viewer.bot?.close();
    tell({ name });
    let bot: OwnBot | undefined;
    try {
      bot = await loadOwnBot(this.flags);
      if (!isWanted()) return;
      viewer.bot = bot;
      const { replay, fault }: BotGame<AnyReplay> = marathon && bot instanceof ModuleBot
        ? await bot.playRun({ seed }, seed)
        : await bot.playGame(this.#maze, seed);
      if (fault && isWanted()) this.#faults.report(name, { seed, reason: fault });
      tell({ name, replay: encodeReplayFile(replay), ticks: replay.ticks, error: fault });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell({ name, error: error.message });
    } finally {
      bot?.close();
    }
  }
}
