import { hashText } from "../../../core/shared/mod.ts";
import { BUILT_IN_MAZES, PARTY, partyRefusal, type PartySetup } from "../../../core/waka/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import { MIDDLE, type Painter } from "../../../engine/draw/mod.ts";
import { AttractScene, type Dataset, type Scene } from "../../../engine/scenes/mod.ts";
import { RollbackClient } from "../../../net/mod.ts";
import { type BrowserTab, type LocalChoice, type MenuGame, RoomMenu } from "../../lobby/mod.ts";
import { mazeAttract, MazePickerScene } from "../../maze/mod.ts";
import { GHOST_BRAND, GHOST_LINEUP } from "../game.ts";
import { PartyController } from "./controller.ts";
import type { PartyClient } from "./lobby.ts";
import { paintSeatGhost, SEAT_NAMES } from "./seats.ts";

/** The target of a short match, whoever plays. */
const SHORT_TARGET = 2500;

function emblem(painter: Painter): void {
  SEAT_NAMES.forEach((_, seat) =>
    paintSeatGhost(painter, { x: MIDDLE + 52 * (seat - 2), y: 52, scale: 1.6 }, seat)
  );
}

const PARTY_GAME: MenuGame<PartyClient> = {
  id: PARTY.id,
  emblem,
  words: {
    offline: "You can still be the ghost on this computer.",
    pick: "Pick another maze",
    pickForNew: "Pick a maze for a new room",
    inCompany:
      "Another maze or target is for the whole room, which keeps its code. The other choices leave the room.",
    alone: "Only Waka scores. Catch him to take his place, and 1,600 of his points.",
  },
  connect: (...parameters) => new RollbackClient(PARTY, ...parameters),
  control: (parts) => new PartyController(parts),
};

/** The menus of the ghost party's rooms. */
export class PartyMenu extends RoomMenu<PartyClient> {
  constructor(host: CabinetHost, tab: BrowserTab, private readonly playLocally: () => void) {
    const demo = mazeAttract(host, GHOST_BRAND, () => ({ maze: BUILT_IN_MAZES[0], lineup: GHOST_LINEUP }));
    super(host, tab, PARTY_GAME, new AttractScene(demo, host.seed() + hashText("party")), BUILT_IN_MAZES[0]);
  }

  protected idleDataset(): Dataset {
    return { phase: "ready", score: 0, held: "title" };
  }

  protected picker(current: PartySetup, done: (setup: PartySetup | null) => void): Scene {
    return new MazePickerScene(this.host, current, (maze) => {
      const refusal = maze && partyRefusal(maze.source);
      if (refusal) this.host.notify(refusal);
      else done(maze && { ...maze, target: current.target });
    }, 1);
  }

  protected localChoices(): LocalChoice[] {
    return [{ label: "Play on this computer", play: this.playLocally }];
  }

  protected override setupRows(setup: PartySetup): { label: string; setup: PartySetup }[] {
    const target = setup.target === undefined ? SHORT_TARGET : undefined;
    return [{ label: target ? "Play short matches" : "Play full matches", setup: { ...setup, target } }];
  }
}
