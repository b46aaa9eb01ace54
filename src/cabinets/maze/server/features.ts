import { printable } from "../../../core/shared/mod.ts";
import {
  type AnyReplay,
  decodeAnyReplayFile,
  encodeReplayFile,
  type NamedMaze,
  type Replay,
  teamScore,
} from "../../../core/waka/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import type { Scene } from "../../../engine/scenes/mod.ts";
import { type BoardPlayer, type Entry, MAZE_SORTS } from "../../../net/mod.ts";
import type { MazeList } from "../maze_library.ts";
import type {
  Attempt,
  BoardsRequest,
  Contest,
  FinishedAttempt,
  MazeServer,
  Race,
  ServerResult,
  Stage,
} from "../server_link.ts";
import { coopBoardOf } from "./board_feed.ts";
import { BoardsScene } from "./boards_scene.ts";
import type { ServerClient } from "./client.ts";
import { CoopResult } from "./coop_result.ts";
import { PublishedMazes, publishMazeScene } from "./published_mazes.ts";
import { ReplayRival } from "./rival.ts";
import { SubmissionResult, unrankedResult } from "./submission_result.ts";

const PREPARE_EVERY_MS = 1000;
const TITLES = { marathon: "Marathon", daily: "Daily run" } as const;

/** What the server's features need of the page. */
export interface FeaturesPage {
  /** Whether the page's address sets the seed of every game. */
  readonly fixedSeed: boolean;
  /** Shows a replay at the cabinet that plays it. When it is closed, the player is brought back, and `then` is called. */
  watch(replay: AnyReplay, then: () => void): void;
  /** Starts a race at the cabinet that plays it. */
  race(race: Race): void;
}

/** What the maze cabinets can do with the server. */
export class ServerFeatures implements MazeServer {
  readonly #preparedMs = new Map<string, number>();

  constructor(private readonly client: ServerClient, private readonly page: FeaturesPage) {}

  get identity(): BoardPlayer | null {
    return this.client.player.identity;
  }

  get featured(): NamedMaze | null {
    return this.client.featured;
  }

  prepare(contest: Contest): void {
    const { context, mazes, tickets } = this.client;
    const board = this.client.boardOf(contest);
    if (!board || context.now() - (this.#preparedMs.get(board) ?? 0) < PREPARE_EVERY_MS) return;
    this.#preparedMs.set(board, context.now());
    if (typeof contest !== "string") mazes.remember(contest);
    if (!this.page.fixedSeed) tickets.want(board);
  }

  start(contest: Contest): number | null {
    const { context, mazes, player, tickets } = this.client;
    const board = this.client.boardOf(contest);
    const ticket = board && !this.page.fixedSeed ? tickets.take(board) : null;
    const id = typeof contest === "string" ? null : mazes.publishedIdOf(contest);
    // Only a player whose clear could be counted counts towards the clear rate.
    if (ticket && id && player.agreed) {
      player.notePublished(ticket.token);
      void context.api.post(`mazes/${id}/plays`, { token: ticket.token });
    }
    return ticket?.seed ?? null;
  }

  whyUnranked({ contest, seed, rewound, slowed, rivalsSeed }: Attempt): string | null {
    const board = this.client.boardOf(contest);
    if (!board) return null;
    if (rewound) return "REWOUND";
    if (slowed) return "PLAYED SLOWLY";
    if (rivalsSeed) return "RACED ON A KNOWN SEED";
    if (this.page.fixedSeed) return "THE LINK SETS THE SEED";
    if (this.client.player.agreed === false) return "PUBLISHING IS OFF";
    return this.client.tickets.find(board, seed) ? null : "BEGUN WITHOUT THE SERVER";
  }

  finish(stage: Stage, attempt: FinishedAttempt): ServerResult | null {
    const { outbox, tickets } = this.client;
    const { contest, seed, game, replay } = attempt;
    const board = this.client.boardOf(contest);
    if (!board || (typeof contest !== "string" && game.phase !== "won")) return null;
    const result = { board, seed, score: teamScore(game), ticks: game.tick };
    const reason = this.whyUnranked(attempt);
    const ticket = reason ? null : tickets.find(board, seed);
    if (ticket) {
      const title = typeof contest === "string" ? TITLES[contest] : `Fastest clear of ${contest.name}`;
      outbox.add({
        ...result,
        run: ticket.run,
        token: ticket.token,
        title,
        replay: encodeReplayFile(replay),
      });
      tickets.spend(ticket);
    }
    const run = ticket?.run ?? (attempt.restored ? outbox.find(result)?.run : undefined);
    return run ? new SubmissionResult(this.client, stage, run) : unrankedResult(reason!);
  }

  finishOnline(stage: Stage, maze: NamedMaze): ServerResult | null {
    const board = coopBoardOf(this.client, maze);
    return board && this.client.player.agreed !== false ? new CoopResult(this.client, stage, board) : null;
  }

  showBoards(stage: Stage, request: BoardsRequest): void {
    const { stack } = stage;
    const withReplay =
      (use: (replay: AnyReplay, entry: Entry) => void) => async (entry: Entry): Promise<void> => {
        const replay = await this.#fetchReplay(entry);
        // The player may have gone back meanwhile.
        if (replay && stack.top === scene) use(replay, entry);
      };
    const scene: Scene = new BoardsScene(this.client, stage, request, {
      watch: withReplay((replay) => this.page.watch(replay, () => stack.has(scene) || stack.push(scene))),
      race: withReplay((replay, { initials }) => {
        this.page.race({ race: replay, rival: new ReplayRival(replay, printable(initials)) });
      }),
    });
    stack.push(scene);
  }

  mazeLists(host: CabinetHost): MazeList[] {
    return MAZE_SORTS.map((sort) => new PublishedMazes(this.client, host, sort));
  }

  publishScene(host: CabinetHost, clear: Replay, done: (note: string) => void): Scene {
    return publishMazeScene(this.client, host, clear, done);
  }

  async #fetchReplay({ id }: Entry): Promise<AnyReplay | null> {
    const { api, notify } = this.client.context;
    const answer = await api.get<object>(`replays/${id}`);
    const decoded = answer.ok
      ? decodeAnyReplayFile(JSON.stringify(answer.value))
      : { ...answer, error: answer.message };
    if (!decoded.ok) notify(`That replay cannot be shown. ${decoded.error}`);
    return decoded.ok ? decoded.value : null;
  }
}
