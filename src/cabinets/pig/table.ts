import type { Choice, Match, Move, PigView } from "../../core/pig/mod.ts";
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
};

/** How many ticks things take. */
const PACE = {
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
export class PigTable {
  /** The position that may be seen. */
  view: PigView;
  /** The moves of the turn on the screen that have landed. */
  turn: Move[] = [];
  /** The hold or bust that ended the latest turn. */
  lastEnd: Move | undefined;
  /** Whether the bots play fast, which they do until it is a person's turn. */
  hurried = false;
  #thrown: Move | null = null;
  #restTicks = 0;

  constructor(private readonly host: CabinetHost, readonly match: Match, private readonly die: DieModel) {
    const { view, moves } = match.game;
    const end = moves.findLastIndex(({ type }) => type !== "roll");
    this.view = view;
    this.turn = moves.slice(end + 1);
    this.lastEnd = moves[end];
    die.land();
    const face = moves.findLast(({ face }) => face)?.face;
    if (face) die.toss(face, 0);
    if (!this.humanTurn) this.#restTicks = PACE.botPause;
  }

  /** Whose turn is on the screen. */
  get seat(): number {
    return this.turn.at(0)?.before.seat ?? this.view.seat;
  }

  /** Whether that is a person. */
  get humanTurn(): boolean {
    return this.match.lineUp[this.seat].kind === "human";
  }

  /** Whether the die is in the air. */
  get tumbling(): boolean {
    return this.#thrown !== null;
  }

  /** Whether the game is won, and its last move has been seen. */
  get over(): boolean {
    return this.match.game.winner !== null && this.#restTicks === 0;
  }

  /** Whether a person must now roll or hold. */
  get asking(): boolean {
    return this.humanTurn && !this.tumbling && this.#restTicks === 0 && !this.over;
  }

  /** Takes a person's key. While nothing is asked it only hurries the game, and is not kept for later. */
  press(choice: Choice): void {
    if (!this.asking) this.hurry();
    else if (choice === "roll" || this.view.turnTotal > 0) this.#show(this.match.game.play(choice));
  }

  /** Waits a moment before it asks, so that a double press that ends a pause makes no move. */
  delayChoice(): void {
    if (this.humanTurn) this.#restTicks = Math.max(this.#restTicks, PACE.resume);
  }

  /** Cuts short whatever is being waited for. */
  hurry(): void {
    this.hurried = !this.humanTurn;
    if (this.tumbling) this.settle();
    else this.#restTicks = Math.min(this.#restTicks, PACE.brief);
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
    if (this.#restTicks > 0) return --this.#restTicks === 0 && this.#clearTurn();
    const move = this.humanTurn ? undefined : this.match.game.advance();
    if (move) this.#show(move);
    return move !== undefined;
  }

  /** Paints the race and the turn, with each seat's chance of winning if those are given. */
  paint(painter: Painter, chances?: readonly number[]): void {
    const { match, view: { scores, turnTotal } } = this;
    paintBackground(painter);
    const lanes = scores.map((score, seat) => ({
      name: nameOf(match, seat),
      kind: kindOf(match.lineUp[seat]),
      score,
      atRisk: seat === this.seat ? turnTotal : null,
      chance: chances?.[seat],
    }));
    paintRace(painter, lanes);
    paintTurn(painter, {
      heading: nameOf(match, this.seat) + (match.game.winner ? " WINS!" : "'S TURN"),
      moves: this.turn,
      tumble: this.tumbling ? this.die.ticksLeft : 0,
    });
  }

  #show(move: Move): void {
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
    this.#restTicks = this.#restAfter(move);
    if (type === "roll") return;
    this.lastEnd = move;
    const peopleLost = !this.humanTurn && this.match.lineUp.some(({ kind }) => kind === "human");
    if (this.match.game.winner) this.host.sound(peopleLost ? "lose" : "win");
    else this.host.sound(type === "hold" ? "bank" : "bust");
  }

  #restAfter({ type }: Move): number {
    const { gameSpeed, reducedMotion } = this.host.preferences();
    if (this.match.game.winner) return PACE.victory;
    if (type !== "roll") return this.hurried ? 3 * PACE.brief : Math.round(PACE.turnEnd / gameSpeed);
    if (this.humanTurn) return PACE.brief;
    // With no tumble to watch, its time is added to the pause: bots are as easy to follow, and nothing flickers.
    const botPause = this.hurried ? 12 : Math.round(PACE.botPause / gameSpeed);
    const tumble = this.hurried ? PACE.brief : PACE.tumble;
    return botPause + (reducedMotion ? tumble : 0);
  }

  /** Clears a finished turn off the screen. */
  #clearTurn(): true {
    if (this.view.turnTotal > 0 || this.turn.length === 0 || this.match.game.winner) return true;
    this.turn = [];
    if (this.humanTurn) this.hurried = false;
    else this.#restTicks = this.hurried ? PACE.brief : PACE.botPause;
    return true;
  }
}
