import { TICKS_PER_SECOND } from "../../../core/shared/mod.ts";
import {
  type CatchReview,
  type Controller,
  earlierInPlay,
  type Game,
  GhostBot,
  type Input,
  isOver,
  type Playback,
  SURVIVAL_TICKS,
  WakaBot,
} from "../../../core/waka/mod.ts";
import type { StickInput } from "../../../engine/scenes/mod.ts";
import { KeyQueue } from "../match.ts";
import { playerName } from "./words.ts";

const RUN_UP_TICKS = 2 * TICKS_PER_SECOND;
const CHOICE_DELAY_TICKS = TICKS_PER_SECOND / 2;

/** Whom the people at the cabinet steer. */
export interface Seating {
  readonly name: string;
  /** The seat of each stick. */
  readonly seats: readonly [number, number];
}

/** The ways to take over a game, the likeliest first. A reviewed catch is practised by the player who was caught. */
export function seatingsOf({ players, haunt }: Game, review?: CatchReview): Seating[] {
  const alone = (seat: number): Seating => ({ name: playerName(seat), seats: [seat, seat] });
  if (review) return [alone(review.seat)];
  if (haunt) {
    return [{ name: "the ghost", seats: [1, 1] }, alone(0), { name: "Ghost / Waka", seats: [1, 0] }];
  }
  return players.length > 1 ? [alone(0), alone(1), { name: "Waka / Ms. Waka", seats: [0, 1] }] : [alone(0)];
}

/** A tick at which there is something to steer: this one, or during a catch or a result, one shortly before it. */
export function playableTick(playback: Playback, tick: number): number {
  let game = playback.seek(tick);
  while (game.phase === "caught" || isOver(game)) game = playback.seek(game.tick - game.phaseAge - 1);
  return game.tick === tick ? tick : earlierInPlay(playback, game.tick, RUN_UP_TICKS);
}

/** One try from a tick of a replay. Nothing of it is recorded, scored or saved. */
export class Practice {
  game: Game;
  readonly #controllers: readonly Controller[];

  constructor(
    private readonly playback: Playback,
    readonly startTick: number,
    readonly seating: Seating,
    private readonly review?: CatchReview,
  ) {
    const game = this.game = playback.seek(startTick);
    const level = playback.levelOf(game);
    this.#controllers = Array.from({ length: game.players.length + (game.haunt ? 1 : 0) }, (_, seat) => {
      if (seating.seats.includes(seat)) return new KeyQueue();
      if (seat === game.players.length) return new GhostBot(level);
      return new WakaBot(level, { seat, skill: game.haunt ? "normal" : "hard" });
    });
  }

  /** Whether the reviewed catch has been avoided, by the measure that the coach's own escapes meet. */
  get escaped(): boolean {
    const { review, game: { phase, tick } } = this;
    if (!review) return false;
    return phase === "won" || phase === "cleared" ||
      (phase === "playing" && tick >= review.tick + SURVIVAL_TICKS);
  }

  /** Gives a key to the seat that this stick drives. */
  steer({ stick, dir }: StickInput): void {
    const { phase, phaseAge } = this.game;
    // A push that was meant for the maze must not hold or roll.
    if (phase === "choosing" && phaseAge < CHOICE_DELAY_TICKS && this.game.tick > this.startTick) return;
    const controller = this.#controllers[this.seating.seats[stick]];
    if (controller instanceof KeyQueue) controller.push(dir);
  }

  /** Plays one tick. */
  advance(): void {
    this.game = this.playback.simulation.step(
      this.game,
      this.#controllers.map((_, seat) => this.#press(seat)),
    );
  }

  #press(seat: number): Input {
    const { review } = this;
    const tick = this.game.tick + 1;
    if (!review || seat === review.seat || tick > review.tick + SURVIVAL_TICKS) {
      return this.#controllers[seat].press(this.game);
    }
    // The coach's route holds only while the other seats do what it assumed.
    return tick > review.tick ? null : this.playback.inputsAt(tick)[seat];
  }
}
