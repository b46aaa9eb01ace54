import { hashText } from "../../core/shared/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Brand, COLOUR } from "../../engine/draw/mod.ts";
import {
  AttractScene,
  BACK,
  type Button,
  type CabinetGame,
  type LiveFeeds,
  type Scene,
} from "../../engine/scenes/mod.ts";
import { type Lineup, mazeAttract, MazeGame, type MazeVariant } from "../maze/mod.ts";
import { type BrowserTab, currentTab, LocalAndOnline, startOnline } from "../lobby/mod.ts";
import { OnlineMenu } from "./online_menu.ts";
import { ONLINE_CATEGORY } from "./result_scene.ts";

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
  return startOnline(new OnlineGame(host, currentTab()));
}

/** Waka and Ms. Waka, online and on one computer. */
export class OnlineGame extends LocalAndOnline {
  protected readonly local: MazeGame;
  protected readonly online: OnlineMenu;
  /** The local game's scenes with "Play online" added, kept so that each stays the same object. */
  readonly #withOnlineButton = new WeakMap<Scene, Scene>();

  constructor(private readonly host: CabinetHost, private readonly tab: BrowserTab) {
    super();
    const back = { ...BACK, label: "Back", press: () => this.playOnline() };
    this.local = new MazeGame(host, { ...LOCAL_VARIANT, buttons: () => [back] });
    const category = tab.serverAddresses === null ? undefined : ONLINE_CATEGORY;
    const demo = mazeAttract(host, BRAND, () => ({ maze: this.online.setup, lineup: TWO_PEOPLE }), category);
    const attract = new AttractScene(demo, host.seed() + hashText("online"));
    this.online = new OnlineMenu(host, tab, attract, (maze, partner) => {
      this.local.change({ maze, lineup: { mode: "pair", partner } });
      this.local.enter();
    });
  }

  override get scene(): Scene {
    const { scene } = this.current;
    if (this.current === this.online || !this.local.holdsGame || this.tab.serverAddresses === null) {
      return scene;
    }
    const button = { keys: ["j"], pad: "RT", label: "Play online", press: () => this.playOnline() } as const;
    if (!this.#withOnlineButton.has(scene)) this.#withOnlineButton.set(scene, withButton(scene, button));
    return this.#withOnlineButton.get(scene)!;
  }

  async feeds(): Promise<LiveFeeds> {
    const [{ coopFeeds }, local] = await Promise.all([import("./live.ts"), this.local.feeds()]);
    return coopFeeds(this.host, local, () => this.current === this.online ? this.online.client : undefined);
  }

  protected override get startsOnline(): boolean {
    return !this.local.holdsGame;
  }
}

/** A scene with one more button, which is left out while text is being typed. */
function withButton(scene: Scene, button: Button): Scene {
  return {
    unattended: scene.unattended,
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
