import { Random, TICKS_PER_SECOND } from "../../shared/mod.ts";
import { WakaBot } from "../bot/bot.ts";
import { GhostBot } from "../bot/ghost_bot.ts";
import type { Skill } from "../bot/skills.ts";
import { type Ghost, type Input, isFrightened, type WakaPlayer } from "../game.ts";
import { CELL_PX, cellOf, type Position, pxToCentre, toCentre } from "../grid.ts";
import { indexAt, type Level } from "../level.ts";
import { nothingEaten } from "../pickups.ts";
import { inSight, SIGHT_CELLS } from "./sight.ts";
import { ghostOfSeat, type PartyGame } from "./state.ts";

/** Which party bot to make. */
export interface PartyBotOptions {
  readonly seat: number;
  readonly seed: number;
  /** How well it plays Waka. */
  readonly skill?: Skill;
  /** How far it sees as a ghost. The default is what a person sees. */
  readonly sightCells?: number;
}

/** How long a ghost follows a guess before it tries elsewhere. */
const GUESS_TICKS = 5 * TICKS_PER_SECOND;
const ARRIVED_CELLS = 1.5;

function centreOf(position: Position): Position {
  const [column, row] = cellOf(position);
  return { x: toCentre(column), y: toCentre(row) };
}

/** Plays one seat of a party. As a ghost it knows of Waka only what a person in the seat would have seen. */
export class PartyBot {
  readonly #seat: number;
  readonly #sightCells: number;
  readonly #random: Random;
  readonly #waka: WakaBot;
  readonly #ghost: GhostBot;
  /** The cells that start with fruit, which is where Waka must go. */
  readonly #fruitCells: number[];
  readonly #fullMaze: number[];
  /** Where it last saw Waka, or where it means to look for him. */
  #guess: { readonly waka: WakaPlayer; readonly untilTick: number } | null = null;
  /** The cell for whose centre it has chosen a way. */
  #chosenAt = -1;

  constructor(private readonly level: Level, options: PartyBotOptions) {
    const { seat, seed, skill = "normal", sightCells = SIGHT_CELLS } = options;
    this.#seat = seat;
    this.#sightCells = sightCells;
    this.#random = new Random(seed * 5 + seat);
    this.#waka = new WakaBot(level, { skill, seed: this.#random.seed() });
    this.#ghost = new GhostBot(level);
    this.#fruitCells = level.pickups.flatMap((pickup, index) => pickup ? [index] : []);
    this.#fullMaze = nothingEaten(level);
  }

  /** The seat's key in the tick that follows `game`. */
  press(game: PartyGame): Input {
    const index = ghostOfSeat(game.party, this.#seat);
    if (game.phase === "playing" && index !== null) return this.#hunt(game, index);
    this.#chosenAt = -1;
    // Everyone sees the whole maze in READY.
    this.#guess = { waka: game.players[0], untilTick: game.tick + GUESS_TICKS };
    return game.party.waka === this.#seat ? this.#waka.press(game) : null;
  }

  #hunt(game: PartyGame, index: number): Input {
    const ghost = game.ghosts[index];
    const waka = this.#locateWaka(game, ghost);
    const cell = indexAt(this.level, ghost);
    const nearsCentre = ghost.dir === null || pxToCentre(ghost, ghost.dir) < CELL_PX / 2;
    if (!ghost.present || !nearsCentre || cell === this.#chosenAt) return null;
    this.#chosenAt = cell;
    return this.#ghost.press({
      ...game,
      eaten: this.#fullMaze,
      players: [waka],
      ghosts: [{ ...ghost, ...centreOf(ghost) }],
      haunt: { chosen: 0, ghost: 0, wanted: null, score: 0 },
      frightTicks: isFrightened(game, index) ? game.frightTicks : 0,
    });
  }

  #locateWaka({ players: [waka], tick }: PartyGame, ghost: Ghost): WakaPlayer {
    const untilTick = tick + GUESS_TICKS;
    if (inSight(ghost, waka, this.#sightCells)) this.#guess = { waka, untilTick };
    else if (
      !this.#guess || tick > this.#guess.untilTick || inSight(ghost, this.#guess.waka, ARRIVED_CELLS)
    ) {
      const cell = this.#random.pick(this.#fruitCells);
      const x = toCentre(cell % this.level.width);
      const y = toCentre(Math.floor(cell / this.level.width));
      this.#guess = { waka: { x, y, dir: "left", wanted: null, score: 0 }, untilTick };
    }
    return this.#guess.waka;
  }
}
