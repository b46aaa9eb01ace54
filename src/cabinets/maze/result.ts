import { TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import type { Game, NamedMaze, Replay } from "../../core/waka/mod.ts";
import type { CabinetHost, Shareable } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter, paintPanel, paintScoreColumns } from "../../engine/draw/mod.ts";
import {
  type Button,
  CONFIRM,
  LETTERS_AND_DIGITS,
  type StickInput,
  TextEntry,
  type TextField,
  type TextRules,
} from "../../engine/scenes/mod.ts";
import { NO_INITIALS, type Score } from "../../engine/storage/mod.ts";
import { scoreOf } from "./game_status.ts";
import { scoresInWords, tableFor, tableTitle } from "./high_scores.ts";
import type { UnfinishedInitials } from "./match.ts";
import { keepReplay, shareableReplay } from "./replay_sharing.ts";
import type { ServerResult } from "./server_link.ts";

const SAVE_REPLAY = { keys: ["v"], pad: "X", label: "Save replay" } as const;

/** How long the player must have stopped steering before initials are asked for. */
const INITIALS_DELAY_TICKS = TICKS_PER_SECOND;

const INITIALS: TextRules = {
  label: "Your initials",
  length: 3,
  wheel: LETTERS_AND_DIGITS,
  clean: (text) => text.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase(),
};

/** How a finished game counts: in a score category, or not at all, for a reason that is shown. */
export type Ranking = { readonly category: string } | {
  readonly unranked: string;
  /** Marks someone else's game, which must not replace the player's own last replay. */
  readonly watched?: true;
};

/** A game that has ended. */
export interface FinishedGame {
  readonly maze: NamedMaze;
  readonly game: Game;
  /** Null if the game was too long to record. */
  readonly replay: Replay | null;
}

/** What a game of any kind leaves behind. */
export interface Outcome {
  readonly score: number;
  /** The id and the title of the table of high scores in a category. */
  tableOf(category: string): Pick<Score, "table" | "title">;
  /** Null if the game was too long to record. */
  readonly replay: (() => Shareable) | null;
}

/** What follows a game's end: its score is saved at once, and then come initials, the table and the replay. */
export class GameResult {
  readonly #replay: Outcome["replay"];
  readonly #scoreId: string;
  readonly #table: string | null = null;
  readonly #place: number | null = null;
  readonly #note: string = "";
  #initials: TextEntry | null = null;
  #quietTicks = 0;
  #findOnServer: (() => ServerResult | null | undefined) | null = null;
  #onServer: ServerResult | null | undefined;

  /** With an `entry`, the score was saved before, and the initials go on from there. */
  constructor(
    private readonly host: CabinetHost,
    { score, tableOf, replay }: Outcome,
    ranking: Ranking,
    entry?: UnfinishedInitials,
  ) {
    this.#replay = replay;
    this.#scoreId = entry?.scoreId ?? host.uniqueId();
    if ("unranked" in ranking) {
      this.#note = ranking.unranked;
      return;
    }
    const { table, title } = tableOf(ranking.category);
    this.#table = table;
    this.#place = entry?.place ?? host.scores.enter(this.#scoreId, {
      table,
      title,
      initials: NO_INITIALS,
      score,
      time: host.now(),
    });
    if (this.#place === null) return;
    this.#note = `HIGH SCORE NO. ${this.#place}`;
    const listener = { change: () => this.#saveInitials(), cancel: () => this.close() };
    this.#initials = new TextEntry(INITIALS, listener, entry?.initials);
    this.#initials.pending = !entry;
  }

  /** The initials as plain data, while they are being entered. */
  get entry(): UnfinishedInitials | null {
    if (this.#initials === null || this.#place === null) return null;
    return { scoreId: this.#scoreId, place: this.#place, initials: this.#initials.text };
  }

  /** The initials, while they are being entered. */
  get field(): TextField | undefined {
    return this.#initials ?? undefined;
  }

  /** Shows what becomes of the game on a server. `find` is asked again for as long as it gives undefined. */
  follow(find: () => ServerResult | null | undefined): void {
    this.#findOnServer = find;
    this.#onServer = find();
    if (!this.#initials) this.#onServer?.sign("");
  }

  /** Runs one tick, and says whether the picture changed. */
  tick(): boolean {
    if (this.#onServer === undefined && this.#findOnServer) this.follow(this.#findOnServer);
    if (!this.#initials?.pending || ++this.#quietTicks < INITIALS_DELAY_TICKS) return false;
    this.#initials.pending = false;
    return true;
  }

  /** Picks initials with the stick, or puts them off while the player is still steering the game. */
  steer({ dir }: StickInput): void {
    if (this.#initials?.pending) this.#quietTicks = 0;
    else this.#initials?.steer(dir);
  }

  /** Ends the entry of initials, keeping those given so far. */
  close(): void {
    if (this.#initials) this.#onServer?.sign(this.#initials.value);
    this.#initials = null;
  }

  /** Finishing the initials, and saving the replay. */
  buttons(): Button[] {
    const replay = this.#replay;
    const save = replay ? [{ ...SAVE_REPLAY, press: () => this.host.share(replay()) }] : [];
    return this.#initials
      ? [{ ...CONFIRM, label: "Done", press: () => this.close() }, ...save]
      : [...save, ...this.#onServer?.buttons() ?? []];
  }

  /** The place and the initials, in words. */
  speech(): string {
    if (this.#initials?.pending) return "";
    if (this.#initials) return `${this.#note}. Your initials: ${[...this.#initials.value].join(" ")}`;
    const scores = this.#scores();
    const line = this.#onServer?.line();
    return [this.#note, line && `${line}.`, scores.length > 0 && scoresInWords(scores)].filter(Boolean).join(
      " ",
    );
  }

  /** Paints the lower third of the result screen. */
  paint(painter: Painter): void {
    if (this.#initials?.pending) return;
    if (this.#initials) paintPanel(painter, 348, 340, 184, COLOUR.waka);
    painter.text(this.#note, MIDDLE, 374, { size: 14, colour: COLOUR.waka });
    if (this.#initials) this.#initials.paint(painter, 436);
    else paintScoreColumns(painter, this.#scores(), 402, this.#place);
    const replayNote = this.#replay ? "THE REPLAY IS YOURS TO SAVE" : "TOO LONG FOR A REPLAY";
    painter.text(this.#initials ? "YOUR INITIALS" : replayNote, MIDDLE, 508, {
      size: 12,
      colour: COLOUR.grey,
    });
    if (!this.#initials) {
      painter.text(this.#onServer?.line() ?? "", MIDDLE, 533, { size: 14, colour: COLOUR.cyan });
    }
  }

  #scores(): Score[] {
    return this.#table === null ? [] : this.host.scores.best(this.#table);
  }

  #saveInitials(): void {
    if (this.#initials) this.host.scores.sign(this.#scoreId, this.#initials.value || NO_INITIALS);
  }
}

/** The result of a game in one maze. Its replay is kept as the last one. */
export class MazeResult extends GameResult {
  constructor(
    host: CabinetHost,
    { maze, game, replay }: FinishedGame,
    ranking: Ranking,
    entry?: UnfinishedInitials,
  ) {
    const outcome: Outcome = {
      score: scoreOf(game),
      tableOf: (category) => ({ table: tableFor(maze.source, category), title: tableTitle(maze, category) }),
      replay: replay && (() => shareableReplay(replay)),
    };
    super(host, outcome, ranking, entry);
    if (replay && !entry && !("watched" in ranking)) keepReplay(host, replay);
  }
}
