import { type Choice, isWon, type MatchRecord, type Move, type PigView } from "../../core/pig/mod.ts";
import { type Sound, sweep } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { DieModel, Painter } from "../../engine/draw/mod.ts";
import { paintBackground } from "./draw/theme.ts";
import { paintRace, paintTurn } from "./draw/table.ts";
import { kindOf, nameOf } from "./words.ts";

const DICE_SOUND: Sound = {
  name: "dice",
  notes: [0, 0.09, 0.2, 0.28, 0.38, 0.44].map((at) =>
    sweep("noise", 2600 - 2000 * at, 1200, 0.035, 1.1 - at, at)
  ),
  pulse: 0.6,
};

/** How many ticks things take. */
export const PACE = {
  tumble: 32,
  /** A bot looks at its roll. */
  botPause: 36,
  /** A bust or a hold stays on the screen. */
  turnEnd: 70,
  victory: 110,
  /** After a pause, long enough for the second half of a double press. */
  resume: 20,
  /** Too short to read a die in, so a key within it cannot be an answer to that die. It is also the hurried pace. */
  brief: 8,
};

/** A game at a pace for people. What it shows trails the game by the roll that is in the air. */
export abstract class PigTable {
  /** The game, which may be ahead of what is shown. */
  abstract readonly match: MatchRecord;
  /** The position that may be seen. */
  view: PigView;
  /** The moves of the turn on the screen that have landed. */
  turn: Move[] = [];
  /** The hold or bust that ended the latest turn. */
  lastEnd: Move | undefined;
  /** Whether the bots play fast, which they do until it is a person's turn. */
  hurried = false;
  protected restTicks = 0;
  #thrown: Move | null = null;

  /** It begins with all the moves of `match` shown. */
  constructor(protected readonly host: CabinetHost, match: MatchRecord, private readonly die: DieModel) {
    const { view, moves } = match.game;
    const end = moves.findLastIndex(({ type }) => type !== "roll");
    this.view = view;
    this.turn = moves.slice(end + 1);
    this.lastEnd = moves[end];
    die.land();
    const face = moves.findLast(({ face }) => face)?.face;
    if (face) die.toss(face, 0);
  }

  /** Whose turn is on the screen. */
  get seat(): number {
    return this.turn.at(0)?.before.seat ?? this.view.seat;
  }

  /** Whether that is a person at these controls. */
  get humanTurn(): boolean {
    return this.isPlayedHere(this.seat);
  }

  /** Whether the die is in the air. */
  get tumbling(): boolean {
    return this.#thrown !== null;
  }

  /** Whether the game is won, and its last move has been seen. */
  get over(): boolean {
    return isWon(this.view) && this.restTicks === 0;
  }

  /** Whether a person must now roll or hold. */
  get asking(): boolean {
    return this.humanTurn && !this.tumbling && this.restTicks === 0 && !this.over;
  }

  /** Takes a person's key. While nothing is asked it only hurries the game, and is not kept for later. */
  press(choice: Choice): void {
    if (!this.asking) this.hurry();
    else if (choice === "roll" || this.view.turnTotal > 0) this.choose(choice);
  }

  /** Waits a moment before it asks, so that a double press that ends a pause makes no move. */
  delayChoice(): void {
    if (this.humanTurn) this.restTicks = Math.max(this.restTicks, PACE.resume);
  }

  /** Cuts short whatever is being waited for. */
  hurry(): void {
    this.hurried = !this.humanTurn;
    if (this.tumbling) this.settle();
    else this.restTicks = Math.min(this.restTicks, PACE.brief);
  }

  /** Brings down the die, if it is in the air. */
  settle(): void {
    if (!this.#thrown) return;
    this.die.land();
    this.#reveal(this.#thrown);
  }

  /** Runs one tick, and says whether the picture changed. */
  tick(): boolean {
    if (this.tumbling) {
      if (this.die.ticksLeft === 0) this.settle();
      return true;
    }
    if (this.restTicks > 0) return --this.restTicks === 0 && this.#clearTurn();
    const move = this.nextMove();
    if (move) this.show(move);
    return move !== undefined;
  }

  /** Paints the race and the turn, with each seat's chance of winning if those are given. */
  paint(painter: Painter, chances?: readonly number[]): void {
    const { match, view: { scores, turnTotal } } = this;
    paintBackground(painter);
    const lanes = scores.map((score, seat) => ({
      name: nameOf(match, seat),
      kind: this.labelOf(seat),
      score,
      atRisk: seat === this.seat ? turnTotal : null,
      chance: chances?.[seat],
    }));
    paintRace(painter, lanes);
    paintTurn(painter, {
      heading: isWon(this.view) ? `${nameOf(match, this.seat)} WINS!` : this.turnHeading,
      moves: this.turn,
      tumble: this.tumbling ? this.die.ticksLeft : 0,
    });
  }

  /** Whether a seat is that of a person at these controls. */
  protected abstract isPlayedHere(seat: number): boolean;

  /** The next move to show, if there is one yet. */
  protected abstract nextMove(): Move | undefined;

  /** Makes a move for the person who is asked. */
  protected abstract choose(choice: Choice): void;

  /** How long anyone else is seen to think: before a turn's opening roll, or after a roll. */
  protected abstract thinkingTicks(type: "opening" | "roll"): number;

  /** Whose turn it is, in words. */
  protected get turnHeading(): string {
    return `${nameOf(this.match, this.seat)}'S TURN`;
  }

  /** What stands beside a player's name. */
  protected labelOf(seat: number): string {
    return kindOf(this.match.lineUp[seat]);
  }

  /** Throws the die for a move, or shows a hold. */
  protected show(move: Move): void {
    if (move.face === null) return this.#reveal(move);
    const { reducedMotion } = this.host.preferences();
    this.#thrown = move;
    this.die.toss(move.face, reducedMotion ? 0 : this.hurried ? PACE.brief : PACE.tumble);
    if (!this.hurried) this.host.sound(DICE_SOUND);
    if (reducedMotion) this.settle();
  }

  #reveal(move: Move): void {
    const { type, after } = move;
    this.#thrown = null;
    this.view = after;
    this.turn.push(move);
    this.restTicks = this.#restAfter(move);
    if (type === "roll") return;
    this.lastEnd = move;
    const peopleLost = !this.humanTurn && this.match.lineUp.some((_, seat) => this.isPlayedHere(seat));
    if (isWon(this.view)) this.host.sound(peopleLost ? "lose" : "win");
    else this.host.sound(type === "hold" ? "bank" : "bust");
  }

  #restAfter({ type }: Move): number {
    const { gameSpeed } = this.host.preferences();
    if (isWon(this.view)) return PACE.victory;
    if (type !== "roll") return this.hurried ? 3 * PACE.brief : Math.round(PACE.turnEnd / gameSpeed);
    return this.humanTurn ? PACE.brief : this.thinkingTicks("roll");
  }

  /** Clears a finished turn off the screen. */
  #clearTurn(): true {
    if (this.view.turnTotal > 0 || this.turn.length === 0 || isWon(this.view)) return true;
    this.turn = [];
    if (this.humanTurn) this.hurried = false;
    else this.restTicks = this.thinkingTicks("opening");
    return true;
  }
}
