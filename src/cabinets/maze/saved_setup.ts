import * as v from "valibot";
import { BUILT_IN_MAZES, NamedMazeSchema, sharedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { RecordFormat, RecordStore } from "../../engine/storage/mod.ts";
import { type Lineup, LineupSchema, type MazeSetup } from "./lineup.ts";
import type { SavedMatch } from "./match.ts";

const Schema = v.object({ maze: NamedMazeSchema, lineup: LineupSchema });

/** The maze and the lineup on a cabinet's title, stored under the cabinet's name. */
export const SETUP_FORMAT: RecordFormat<MazeSetup> = {
  name: "setup",
  version: 1,
  parse: (data) => v.parse(Schema, data),
};

/** A cabinet's setup, kept between visits. */
export class SavedSetup {
  readonly #records: RecordStore<MazeSetup>;
  /** What was chosen in this tab, which no other tab's choice replaces. */
  #chosen: MazeSetup | null = null;

  /** `lineup` is the cabinet's own, for when none has been chosen. */
  constructor(
    host: Pick<CabinetHost, "records">,
    private readonly id: string,
    private readonly lineup: Lineup,
  ) {
    this.#records = host.records(SETUP_FORMAT);
  }

  /** The setup last chosen, or else that of the game in progress, or else the cabinet's own. */
  get(game?: SavedMatch): MazeSetup {
    const played = game && { maze: sharedMaze(game.replay), lineup: game.lineup };
    const setup = this.#chosen ?? this.#records.get(this.id) ?? played;
    return setup?.lineup.mode === this.lineup.mode ? setup : { maze: BUILT_IN_MAZES[0], lineup: this.lineup };
  }

  /** Keeps the player's choice. */
  put({ maze, lineup }: MazeSetup): void {
    this.#chosen = { maze: sharedMaze(maze), lineup };
    this.#records.put(this.id, this.#chosen);
  }

  /** Calls `listener` with the setup after another tab or an import has changed the store. */
  watch(listener: (setup: MazeSetup) => void): void {
    this.#records.watch(() => listener(this.get()));
  }
}
