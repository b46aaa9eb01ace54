import { MazeLibrary } from "../../src/cabinets/maze/maze_library.ts";
import type { TrophyId } from "../../src/core/shared/trophies.ts";
import type { CommonSound, Sound } from "../../src/engine/audio/sounds.ts";
import type { CabinetHost, Question, Shareable } from "../../src/engine/cabinet/host.ts";
import { Painter, type TextStyle } from "../../src/engine/draw/painter.ts";
import type { CabinetGame, Scene } from "../../src/engine/scenes/scene.ts";
import {
  KeyValueStore,
  type StorageBackend,
  type StorageProblem,
} from "../../src/engine/storage/key_value_store.ts";
import type { RecordFormat } from "../../src/engine/storage/record_format.ts";
import { RecordStore } from "../../src/engine/storage/record_store.ts";
import { HighScores } from "../../src/engine/storage/scores.ts";

/** A browser's storage, in memory. */
export class FakeStorage implements StorageBackend {
  readonly items = new Map<string, string>();

  get length() {
    return this.items.size;
  }

  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string) {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, text: string) {
    this.items.set(key, text);
  }

  removeItem(key: string) {
    this.items.delete(key);
  }
}

let idsGiven = 0;

/** A host that keeps what a cabinet asks of it. A second one on the same storage is a reload, or another tab. */
export class FakeHost implements CabinetHost {
  readonly problems: StorageProblem[] = [];
  readonly sounds: string[] = [];
  readonly notices: string[] = [];
  readonly offers: Shareable[] = [];
  readonly trophies = new Set<TrophyId>();
  readonly store: KeyValueStore;
  readonly scores: HighScores;
  readonly mazes: MazeLibrary;
  /** The replay in the menu. */
  lastReplay: (() => Shareable) | null = null;
  /** The question that is waiting for an answer. */
  question: Question | null = null;
  /** The cabinet that the player was last sent to. */
  destination: string | null = null;
  /** The hall, if the test puts the player in one. */
  hall: CabinetHost["hall"];
  gameSpeed = 1;
  reducedMotion = false;
  touch = false;
  flat = false;

  constructor(readonly storage = new FakeStorage()) {
    this.store = new KeyValueStore(() => storage, (problem) => this.problems.push(problem));
    this.scores = new HighScores(this.store);
    this.mazes = new MazeLibrary(this);
  }

  records = <T>(format: RecordFormat<T>) => new RecordStore(this.store, format);
  preferences = () => this;
  seed = () => 1;
  now = () => Date.UTC(2031, 3, 9);
  uniqueId = () => `id${idsGiven++}`;
  sound = (sound: Sound | CommonSound) =>
    void this.sounds.push(typeof sound === "string" ? sound : sound.name);
  notify = (message: string) => void this.notices.push(message);
  share = (shareable: Shareable) => void this.offers.push(shareable);
  confirm = (question: Question) => void (this.question = question);
  offerReplay = (replay: () => Shareable) => void (this.lastReplay = replay);
  award = (ids: readonly TrophyId[]) => ids.forEach((id) => this.trophies.add(id));
  goTo = (id: string) => void (this.destination = id);
  joinRoom = (_game: string, _code: string) => false;
  prompt = () => "PRESS ENTER";

  /** Answers the waiting question with yes. */
  answerYes(): void {
    const { question } = this;
    if (!question) throw new Error("Nothing was asked.");
    this.question = null;
    question.onYes();
  }
}

/** A painter that needs no atlas, and keeps the names of the sprites and the lines of text. */
export class FakePainter extends Painter {
  readonly sprites: string[];
  readonly texts: string[] = [];

  constructor() {
    const sprites: string[] = [];
    super({ sprite: ({ name }) => (sprites.push(name), 0), glyph: () => 0, run: () => [0] });
    this.sprites = sprites;
  }

  override text(text: string, x: number, y: number, style?: TextStyle) {
    this.texts.push(text);
    super.text(text, x, y, style);
  }
}

/** What a scene paints. */
export function painted(scene: Pick<Scene, "paint">): FakePainter {
  const painter = new FakePainter();
  scene.paint(painter);
  return painter;
}

/** Presses the button that a key is bound to, and gives it back so that it can be released. */
export function pressKey({ scene }: CabinetGame, key: string) {
  const button = scene.buttons().find(({ keys }) => keys.includes(key));
  if (!button) {
    throw new Error(`No button has the key "${key}": ${scene.buttons().map(({ label }) => label)}`);
  }
  button.press();
  return button;
}

/** Types characters or `Backspace` in the scene's field, as its HTML input would pass them on. */
export function typeKeys({ scene: { field } }: CabinetGame, keys: Iterable<string>): void {
  if (!field) throw new Error("No text field is open.");
  for (const key of keys) {
    const [start, end] = field.selection;
    const kept = field.text.slice(0, key === "Backspace" && start === end ? Math.max(0, start - 1) : start);
    const before = kept + (key === "Backspace" ? "" : key);
    field.write(before + field.text.slice(end), before.length);
  }
}

/** Runs a cabinet for some ticks. */
export function tickFor(cabinet: CabinetGame, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) cabinet.tick(true);
}

/** Runs a cabinet until `reached` holds, and fails if that takes over 50,000 ticks. */
export function tickUntil(cabinet: CabinetGame, reached: () => unknown): void {
  for (let tick = 0; !reached(); tick++) {
    if (tick === 50_000) throw new Error(`Never reached: ${reached}`);
    cabinet.tick(true);
  }
}
