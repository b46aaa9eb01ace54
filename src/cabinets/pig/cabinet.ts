import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { DieModel } from "../../engine/draw/mod.ts";
import type { CabinetGame, Dataset, LiveFeeds } from "../../engine/scenes/mod.ts";
import { type BrowserTab, currentTab, LocalAndOnline, startOnline } from "../lobby/mod.ts";
import { PigCabinetGame } from "./game.ts";
import { PigRoomMenu } from "./online/menu.ts";

/** The cabinet's game, wired to this tab. */
export function loadPigCabinet(host: CabinetHost): CabinetGame {
  return startOnline(new PigCabinet(host, currentTab()));
}

/** Pig, on one computer and online, with one die for both. */
export class PigCabinet extends LocalAndOnline {
  readonly #die = new DieModel();
  readonly attachment = this.#die.mesh;
  protected readonly local: PigCabinetGame;
  protected readonly online: PigRoomMenu;

  constructor(private readonly host: CabinetHost, tab: BrowserTab) {
    super();
    const playOnline = tab.serverAddresses === null ? undefined : () => this.playOnline();
    this.local = new PigCabinetGame(host, this.#die, playOnline);
    this.online = new PigRoomMenu(host, tab, this.#die, () => this.local.enter());
  }

  async feeds(): Promise<LiveFeeds> {
    return (await import("./live.ts")).pigFeeds(this.host, this.#die, () => this.scene);
  }

  override dataset(): Dataset {
    return { ...super.dataset(), dieTop: this.#die.top };
  }
}
