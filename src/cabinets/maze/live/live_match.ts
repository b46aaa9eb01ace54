import { type Direction, TICKS_PER_SECOND } from "../../../core/shared/mod.ts";
import {
  type Game,
  inputLogOf,
  isOver,
  KEYFRAME_TICKS,
  type KeyTracks,
  type Level,
  Recorder,
  type Simulation,
} from "../../../core/waka/mod.ts";
import type { SoundLoop } from "../../../engine/audio/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import { paintBanner, type Painter } from "../../../engine/draw/mod.ts";
import type { Dataset, LiveGame } from "../../../engine/scenes/mod.ts";
import type { Presenter } from "../presenter.ts";
import { ENTRY_TICKS, recordEntry } from "./key_feed.ts";

/** Further behind than this, it skips ahead. */
const MOST_LAG_TICKS = TICKS_PER_SECOND;
/** A step costs about as much as its ghosts and four more. This is ten seconds of a game with four. */
const SKIP_COST_PER_TICK = 8 * KEYFRAME_TICKS;

/** How a watched game looks and sounds. */
export type LivePresenter<State> = Omit<Presenter<State>, "debug" | "hurried" | "paintMaze">;

/** What a kind of maze game gives to be watched. */
export interface LiveParts {
  readonly simulation: Simulation;
  /** The keys that had been pressed when the feed began. */
  readonly tracks: KeyTracks;
  readonly presenter: LivePresenter<Game>;
}

class FeedRecording extends Recorder<KeyTracks> {
  constructor(private readonly parts: LiveParts) {
    super(inputLogOf(parts.tracks));
  }

  toReplay(): KeyTracks {
    return this.tracks();
  }

  protected simulate(): Simulation {
    return this.parts.simulation;
  }
}

/** Another visitor's maze game of any kind, played again from their keys. */
export class LiveMatch implements LiveGame {
  /** The state on the screen. */
  game: Game;
  readonly #recording: FeedRecording;
  /** The share of the next tick that has passed. */
  #fraction = 0;
  /** Ticks of the game in each tick of the page. */
  #speed = 0;
  #paused = false;
  #rewinding = false;
  #skipping = true;

  constructor(private readonly host: Pick<CabinetHost, "sound">, private readonly parts: LiveParts) {
    this.#recording = new FeedRecording(parts);
    this.game = parts.simulation.start;
  }

  /** The level that `game` is in. */
  get level(): Level {
    return this.parts.simulation.levelOf(this.game);
  }

  get ready(): boolean {
    return !this.#skipping;
  }

  get sticks(): readonly (Direction | null)[] {
    const { phase, haunt, players } = this.game;
    if (this.#speed === 0 || (phase !== "playing" && phase !== "ready")) return [];
    return haunt ? [haunt.wanted] : players.map(({ wanted }) => wanted);
  }

  receive(entry: unknown): void {
    const recording = this.#recording;
    const before = recording.ticks;
    this.#paused = recordEntry(recording, entry);
    this.#rewinding = recording.ticks < before;
    if (!this.#rewinding || recording.ticks > this.game.tick) return;
    // The way on from a keyframe is then paid for like any other skip.
    this.game = recording.seek(recording.ticks - recording.ticks % KEYFRAME_TICKS);
    this.#skipping = true;
  }

  tick(): boolean {
    const recording = this.#recording;
    const lag = recording.ticks - this.game.tick;
    if (this.#skipping || lag > MOST_LAG_TICKS) {
      const steps = Math.ceil(SKIP_COST_PER_TICK / (this.game.ghosts.length + 4));
      this.game = recording.seek(this.game.tick + steps);
      this.#skipping = this.game.tick < recording.ticks;
      this.#speed = this.#fraction = 0;
      return true;
    }
    const moved = this.#speed > 0;
    // Slowing down before the keys run out hides an entry that comes late.
    this.#speed = lag === 0 ? 0 : lag < 4 ? 0.5 : lag > 2.5 * ENTRY_TICKS ? 2 : 1;
    for (this.#fraction += this.#speed; this.#fraction >= 1; this.#fraction--) {
      this.game = recording.seek(this.game.tick + 1);
      this.parts.presenter.notice(this.game, this.host);
    }
    return moved || lag > 0;
  }

  paint(painter: Painter): void {
    const { game, parts: { presenter } } = this;
    const recording = this.#recording;
    if (isOver(game)) return presenter.paintResult(painter, game);
    const moving = this.#speed > 0 && game.phase === "playing" && game.tick < recording.ticks;
    const share = moving ? Math.min(1, this.#fraction + this.#speed * painter.sinceTick()) : 0;
    presenter.paint(painter, moving ? presenter.between(game, recording.seek(game.tick + 1), share) : game);
    if (this.#held) paintBanner(painter, this.#held === "paused" ? "PAUSED" : "<< REWIND");
  }

  speech(): string {
    const { game, parts: { presenter } } = this;
    if (isOver(game)) return `The game is over. Score ${presenter.score(game)}.`;
    if (this.#held === "rewinding") return "Rewinding.";
    return this.#held ? `Paused. ${presenter.standing(game)}` : presenter.speech(game);
  }

  dataset(): Dataset {
    const dataset = this.parts.presenter.dataset(this.game);
    return this.#held ? { ...dataset, held: this.#held, tick: this.game.tick } : dataset;
  }

  soundLoop(): SoundLoop | null {
    return this.#held ? null : this.parts.presenter.soundLoop(this.game);
  }

  /** Why the game is not running, once all its keys have been played. */
  get #held(): "paused" | "rewinding" | null {
    if (this.game.tick < this.#recording.ticks || isOver(this.game)) return null;
    return this.#paused ? "paused" : this.#rewinding ? "rewinding" : null;
  }
}
