import { ONLINE_PIG, type PigSetup } from "../../../core/pig/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import { type DieModel, MIDDLE, type Painter } from "../../../engine/draw/mod.ts";
import type { Dataset, MenuRow, Scene } from "../../../engine/scenes/mod.ts";
import { TurnClient } from "../../../net/mod.ts";
import { type BrowserTab, type LocalChoice, type MenuGame, RoomMenu } from "../../lobby/mod.ts";
import { pigAttract } from "../attract.ts";
import { paintPig } from "../draw/theme.ts";
import { PigController } from "./controller.ts";
import { cleanInitials, InitialsScene } from "./initials_scene.ts";
import type { PigClient } from "./lobby.ts";
import { RoomSetupScene } from "./setup_scene.ts";

function emblem(painter: Painter): void {
  paintPig(painter, MIDDLE, 56, 60);
}

/** The initials that this player shows online: their own choice, or else those that they have in the hall. */
class OwnInitials {
  #chosen: string | null;

  constructor(private readonly host: CabinetHost, private readonly tab: BrowserTab) {
    this.#chosen = tab.browserStorage.get("initials");
  }

  get value(): string {
    // The hall numbers those who gave none, and such a number could be that of another seat here.
    return cleanInitials(this.#chosen ?? this.host.hall?.initials.replace(/^P\d+$/, "") ?? "");
  }

  set value(initials: string) {
    this.tab.browserStorage.set("initials", this.#chosen = initials || null);
  }
}

function menuGame(die: DieModel, initials: OwnInitials): MenuGame<PigClient> {
  return {
    id: ONLINE_PIG.id,
    emblem,
    words: {
      offline: "Up to eight can still play on this computer.",
      pick: "Bots and the coach",
      pickForNew: "Pick bots for a new room",
      inCompany: "The bots and the coach are for the whole room, which keeps its code.",
      alone: "Add bots to this room, or play on this computer.",
    },
    mayPick: ({ seat, seats }) => seat === seats.findIndex(({ presence }) => presence !== "empty"),
    connect: (...parameters) => new TurnClient(ONLINE_PIG, ...parameters),
    control: (parts) => new PigController(parts, die, () => initials.value),
  };
}

/** The menus of Pig's rooms. */
export class PigRoomMenu extends RoomMenu<PigClient> {
  readonly #initials: OwnInitials;

  constructor(
    host: CabinetHost,
    tab: BrowserTab,
    private readonly die: DieModel,
    private readonly playLocally: () => void,
  ) {
    const initials = new OwnInitials(host, tab);
    super(host, tab, menuGame(die, initials), pigAttract(host, die), { bots: [], coach: false });
    this.#initials = initials;
  }

  override tick(watched: boolean): boolean {
    this.die.tick();
    return super.tick(watched);
  }

  protected idleDataset(): Dataset {
    return { phase: "ready", pigState: "lobby" };
  }

  protected picker(current: PigSetup, done: (setup: PigSetup | null) => void): Scene {
    return new RoomSetupScene(this.host, current, done);
  }

  protected localChoices(): LocalChoice[] {
    return [{ label: "Play on this computer", play: this.playLocally }];
  }

  protected override extraRows(): MenuRow[] {
    const done = (initials: string | null): void => {
      if (initials === null) return this.pop();
      this.#initials.value = initials;
      this.reset();
    };
    return [{
      label: "Your initials",
      choose: () => this.push(new InitialsScene(emblem, this.#initials.value, done)),
    }];
  }
}
