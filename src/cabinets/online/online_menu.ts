import { BUILT_IN_MAZES, COOP, type Coop, type NamedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Dataset, MenuRow, Scene } from "../../engine/scenes/mod.ts";
import { RollbackClient } from "../../net/mod.ts";
import { type BrowserTab, type LocalChoice, type MenuGame, RoomMenu } from "../lobby/mod.ts";
import { MazePickerScene, serverOf } from "../maze/mod.ts";
import { CoopController } from "./coop_controller.ts";
import { paintBothWakas } from "./seats.ts";

const COOP_GAME: MenuGame<RollbackClient<Coop>> = {
  id: COOP.id,
  emblem: paintBothWakas,
  words: {
    offline: "You can still play together on this computer: arrows and WASD, or two gamepads.",
    pick: "Pick another maze",
    pickForNew: "Pick a maze for a new room",
    inCompany: "Another maze is for the whole room, which keeps its code. The other choices leave the room.",
    alone: "Pick this room's maze, or play on this computer: arrows and WASD, or two gamepads.",
  },
  connect: (...parameters) => new RollbackClient(COOP, ...parameters),
  control: (parts) => new CoopController(parts),
};

/** The menus of co-op's rooms. */
export class OnlineMenu extends RoomMenu<RollbackClient<Coop>> {
  constructor(
    host: CabinetHost,
    tab: BrowserTab,
    attract: Scene,
    private readonly playLocally: (maze: NamedMaze, partner: "human" | "bot") => void,
  ) {
    super(host, tab, COOP_GAME, attract, BUILT_IN_MAZES[0]);
  }

  protected idleDataset(): Dataset {
    return { phase: "ready", score: 0, lives: this.setup.source.settings.lives, held: "title" };
  }

  protected picker(current: NamedMaze, done: (maze: NamedMaze | null) => void): Scene {
    return new MazePickerScene(this.host, current, done);
  }

  protected localChoices(): LocalChoice[] {
    return [
      { label: "Two players on this computer", play: () => this.playLocally(this.setup, "human") },
      { label: "Play with the bot", play: () => this.playLocally(this.setup, "bot") },
    ];
  }

  protected override extraRows(maze: NamedMaze): MenuRow[] {
    const server = serverOf(this.host);
    const choose = (): void => server?.showBoards({ host: this.host, stack: this }, { first: "coop", maze });
    return server ? [{ label: "The server's boards", choose }] : [];
  }
}
