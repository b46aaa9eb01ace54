import { hashText } from "../../core/shared/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Brand, COLOUR } from "../../engine/draw/mod.ts";
import {
  AttractScene,
  BACK,
  type Button,
  type CabinetGame,
  type Dataset,
  type Scene,
} from "../../engine/scenes/mod.ts";
import { type Lineup, mazeAttract, MazeGame, type MazeVariant } from "../maze/mod.ts";
import { type BrowserTab, currentTab } from "../lobby/mod.ts";
import { OnlineMenu } from "./online_menu.ts";
import { ONLINE_CATEGORY } from "./result_scene.ts";

const HIDDEN_POLL_MS = 1000;

const BRAND: Brand = {
  lines: ["WAKA &", "MS. WAKA"],
  colour: COLOUR.orange,
  shadow: 0xc01880,
  slogan: "TWO PLAYERS. ONE MAZE.",
};

const TWO_PEOPLE: Lineup = { mode: "pair", partner: "human" };

/** The game for two on one computer. */
const LOCAL_VARIANT: MazeVariant = {
  id: "pair",
  brand: BRAND,
  lineup: TWO_PEOPLE,
  choices({ lineup }, change) {
    const withBot = lineup.mode === "pair" && lineup.partner === "bot";
    const press = (): void => change({ mode: "pair", partner: withBot ? "human" : "bot" });
    return [{ keys: ["l"], pad: "RB", label: "Ms. Waka", value: withBot ? "the bot" : "player 2", press }];
  },
};

/** The cabinet's game, wired to this tab. */
export function loadOnlineGame(host: CabinetHost): CabinetGame {
  const game = new OnlineGame(host, currentTab(), new URLSearchParams(location.search).get("room"));
  // A link may be opened in a tab that is hidden from the start.
  game.setHidden(document.hidden);
  setInterval(() => document.hidden && game.poll(), HIDDEN_POLL_MS);
  return game;
}

/** Waka and Ms. Waka. It switches between two scene stacks: online rooms, and the game on one computer. */
export class OnlineGame implements CabinetGame {
  readonly #local: MazeGame;
  readonly #online: OnlineMenu;
  /** The local game's scenes with "Play online" added, kept so that each stays the same object. */
  readonly #withOnlineButton = new WeakMap<Scene, Scene>();

  /** `linkedCode` is the value of `?room=`, as it was written. */
  constructor(host: CabinetHost, private readonly tab: BrowserTab, linkedCode: string | null) {
    const back = { ...BACK, label: "Back", press: () => this.#playOnline() };
    this.#local = new MazeGame(host, { ...LOCAL_VARIANT, buttons: () => [back] });
    const category = tab.serverAddresses === null ? undefined : ONLINE_CATEGORY;
    const demo = mazeAttract(host, BRAND, () => ({ maze: this.#online.maze, lineup: TWO_PEOPLE }), category);
    const attract = new AttractScene(demo, host.seed() + hashText("online"));
    this.#online = new OnlineMenu(host, tab, attract, linkedCode, (maze, partner) => {
      this.#local.change({ maze, lineup: { mode: "pair", partner } });
      this.#local.enter();
    });
  }

  get scene(): Scene {
    const { scene } = this.#current;
    if (this.#current === this.#online || !this.#local.holdsGame || this.tab.serverAddresses === null) {
      return scene;
    }
    const button = { keys: ["j"], pad: "RT", label: "Play online", press: () => this.#playOnline() } as const;
    if (!this.#withOnlineButton.has(scene)) this.#withOnlineButton.set(scene, withButton(scene, button));
    return this.#withOnlineButton.get(scene)!;
  }

  tick(watched: boolean): boolean {
    return this.#current.tick(watched);
  }

  enter(): void {
    this.#current.enter();
  }

  exit(): void {
    this.#current.exit();
  }

  pause(): void {
    this.#current.pause();
  }

  setHidden(hidden: boolean): void {
    this.#local.setHidden(hidden);
    this.#online.setHidden(hidden);
  }

  /** Keeps the connection up in a hidden tab, which gets no ticks. Call it about once a second. */
  poll(): void {
    this.#online.poll();
  }

  dataset(): Dataset {
    return { players: 0, ...this.#current.dataset() };
  }

  soundLoop(): SoundLoop | null {
    return this.#current.soundLoop();
  }

  /** The stack that the player is at. With nobody here, a room comes before an unfinished local game. */
  get #current(): MazeGame | OnlineMenu {
    if (this.#local.attended) return this.#local;
    return this.#online.attended || this.#online.hasRoom || !this.#local.holdsGame
      ? this.#online
      : this.#local;
  }

  /** An unfinished local game stays paused meanwhile. */
  #playOnline(): void {
    this.#local.exit();
    this.#online.enter();
  }
}

/** A scene with one more button, which is left out while text is being typed. */
function withButton(scene: Scene, button: Button): Scene {
  return {
    get stickLabel() {
      return scene.stickLabel;
    },
    get field() {
      return scene.field;
    },
    paint: (painter) => scene.paint(painter),
    buttons: () => [...scene.buttons(), ...scene.field ? [] : [button]],
    speech: () => scene.speech(),
    steer: (push) => scene.steer?.(push),
    point: (point) => scene.point?.(point),
  };
}
