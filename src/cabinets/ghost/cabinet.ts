import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { CabinetGame, LiveFeeds } from "../../engine/scenes/mod.ts";
import { type BrowserTab, currentTab, LocalAndOnline, startOnline } from "../lobby/mod.ts";
import type { MazeGame, OpenedContent } from "../maze/mod.ts";
import { ghostGame } from "./game.ts";
import { PartyMenu } from "./party/menu.ts";

/** The cabinet's game, wired to this tab. */
export function loadGhostCabinet(host: CabinetHost): CabinetGame {
  return startOnline(new GhostCabinet(host, currentTab()));
}

/** Be the Ghost on one computer, and the ghost party online. */
export class GhostCabinet extends LocalAndOnline {
  protected readonly local: MazeGame;
  protected readonly online: PartyMenu;

  constructor(private readonly host: CabinetHost, tab: BrowserTab) {
    super();
    this.local = ghostGame(host, tab.serverAddresses === null ? undefined : () => this.playOnline());
    this.online = new PartyMenu(host, tab, () => this.local.enter());
  }

  /** Shows a maze or a replay. In a party, the bot plays the seat meanwhile. */
  open(content: OpenedContent): void {
    if (this.online.attended) {
      this.online.exit();
      this.local.enter();
    }
    this.local.open(content);
  }

  async feeds(): Promise<LiveFeeds> {
    const [{ partyFeeds }, local] = await Promise.all([import("./party/live.ts"), this.local.feeds()]);
    return partyFeeds(this.host, local, () => this.current === this.online ? this.online.client : undefined);
  }

  closeReplay(): void {
    this.local.closeReplay();
  }
}
