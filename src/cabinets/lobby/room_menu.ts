import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import {
  type Dataset,
  type MenuRow,
  type RoomLink,
  type Scene,
  SceneStack,
} from "../../engine/scenes/mod.ts";
import { type JoinRequest, newRoomCode, parseRoomCode, type RoomClient } from "../../net/mod.ts";
import type { BrowserTab } from "./browser_tab.ts";
import { CODE_RULE, CodeEntryScene } from "./code_entry_scene.ts";
import { type Emblem, type MessageMenu, MessageScene } from "./message_scene.ts";
import type { Distraction, RoomController, RoomParts } from "./room_controller.ts";
import { type RoomError, RoomSession, type SessionGame, type SetupOf, type ViewOf } from "./room_session.ts";

/** A way to play on this computer. */
export interface LocalChoice {
  readonly label: string;
  play(): void;
}

/** An online game, as its menus know it. */
export interface MenuGame<Client extends RoomClient> extends SessionGame<Client> {
  readonly emblem: Emblem;
  readonly words: {
    /** What a site with no server still offers. */
    readonly offline: string;
    /** The rows that pick a setup: for this room, and for a new one. */
    readonly pick: string;
    readonly pickForNew: string;
    /** The room menu's message between games: with others in the room, and with none. */
    readonly inCompany: string;
    readonly alone: string;
  };
  /** Whether this player may pick the setup, if not every seated player may. */
  mayPick?(view: ViewOf<Client>): boolean;
  /** Makes the scenes of one room. */
  control(parts: RoomParts<Client>): RoomController<Client>;
}

/** Outside a game, the picture changes only with messages from the server. */
const REPAINT_TICKS = 6;

const NO_SERVER = "This site has no game server, so there are no online rooms.";

const LEAVE_GAME = {
  text: "Leave this game? The bot will play your seat.",
  yes: "Leave the game",
  no: "Stay",
};

/**
 * The menus that lead into rooms and out of them. When none is open, the room's own scene shows, which
 * follows the server. It connects only once someone steps up.
 */
export abstract class RoomMenu<Client extends RoomClient = RoomClient> extends SceneStack {
  /** The room to enter on stepping up. */
  #link: RoomLink | null = null;
  #room: RoomController<Client> | null = null;
  /** The room of a typed code, until it has let the player in. The current room is kept meanwhile. */
  #joining: RoomController<Client> | null = null;
  #picker: Scene | null = null;
  #errorMenu: { readonly message: string; readonly scene: Scene } | null = null;
  /** Undefined while the address may name the room of another cabinet. */
  #bookmarked: string | null | undefined = null;
  #hidden = false;
  #ticks = 0;

  /** `setup` is that of the next room that is made. */
  constructor(
    protected readonly host: CabinetHost,
    private readonly tab: BrowserTab,
    private readonly game: MenuGame<Client>,
    attract: Scene,
    public setup: SetupOf<Client>,
  ) {
    super(attract);
  }

  /** Whether the tab is in a room, or has a link to one. */
  get hasRoom(): boolean {
    return this.#room !== null || this.#link !== null;
  }

  /** The client of the room, unless the player has walked away from an idle one. */
  get client(): Client | null {
    return this.#shownRoom?.session.client ?? null;
  }

  override get scene(): Scene {
    const room = this.#joining ?? this.#shownRoom;
    if (this.top || !room) return super.scene;
    if (room.error) return this.#errorScene(room.error);
    this.#errorMenu = null;
    return room.scene;
  }

  /** Notes the room that `enter` leads to. */
  openRoom(link: RoomLink): void {
    this.#link = link;
  }

  /** Takes the player to the room of a link, to their own, or to a new one. */
  override enter(): void {
    super.enter();
    const link = this.#link;
    const code = parseRoomCode(link?.code ?? "");
    this.#link = null;
    this.#bookmarked = undefined;
    this.#room?.followPlayer();
    if (this.tab.serverAddresses === null) {
      const message = `${NO_SERVER} ${this.game.words.offline}`;
      this.#show({ heading: "No online play", message, rows: this.#localRows() });
    } else if (code && code === this.#session?.code) this.#join(code);
    else if (code && link?.mode === "join") this.#askFirst(() => this.#join(code));
    else if (code) this.#enterRoom(code, { mode: "open", maze: this.setup });
    else if (link) this.#show({ heading: "Not a room link", message: CODE_RULE, rows: this.#mainRows() });
    else if (!this.#room) this.#createRoom();
  }

  /** The room is kept, as its link may be on its way to a friend. */
  override exit(): void {
    super.exit();
    this.#closeMenus();
    this.#room?.followPlayer();
  }

  override setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    for (const room of [this.#room, this.#joining]) room?.session.client.setAway(hidden);
  }

  override tick(watched: boolean): boolean {
    this.poll();
    this.#bookmark();
    if (!this.top && !this.#shownRoom) return super.tick(watched);
    return this.top?.tick?.() || this.#room?.playing || ++this.#ticks % REPAINT_TICKS === 0;
  }

  /** Runs the rooms for one tick. */
  poll(): void {
    if (this.#session?.codeTaken) {
      this.#session.leave();
      this.#room = this.#connect(newRoomCode(this.tab.fraction), { mode: "create", maze: this.setup });
    }
    this.host.hall?.offer(this.#session?.offeredCode ?? null);
    const distraction = this.#distraction;
    const begun = this.#room?.tick(distraction);
    this.#joining?.tick(distraction);
    if (this.#goToOtherGame()) return;
    const joining = this.#joining;
    // A menu must hide neither a game that has begun nor a result. The room waits for the picker.
    if (begun && !joining && distraction !== "maze") this.reset();
    if (!joining?.session.view) return;
    this.#joining = null;
    this.#leaveRoom();
    this.#room = joining;
  }

  override dataset(): Dataset {
    return this.#room?.dataset() ?? this.idleDataset();
  }

  override soundLoop(): SoundLoop | null {
    return this.#room?.soundLoop() ?? null;
  }

  /** The `data-` attributes while no room has been entered. */
  protected abstract idleDataset(): Dataset;

  /** The scene in which a setup is picked. `done` gets null for going back. */
  protected abstract picker(current: SetupOf<Client>, done: (setup: SetupOf<Client> | null) => void): Scene;

  /** The ways to play on this computer. Each leaves the room. */
  protected abstract localChoices(): readonly LocalChoice[];

  /** More rows for the menu of a room that has this setup. */
  protected extraRows(_setup: SetupOf<Client>): MenuRow[] {
    return [];
  }

  /** Rows that change the room's setup in one step, beside the one that opens the picker. */
  protected setupRows(_setup: SetupOf<Client>): { label: string; setup: SetupOf<Client> }[] {
    return [];
  }

  /** The room, unless the player has walked away from an idle one. */
  get #shownRoom(): RoomController<Client> | null {
    return this.attended || this.#room?.active ? this.#room : null;
  }

  get #session(): RoomSession<Client> | undefined {
    return this.#room?.session;
  }

  get #roomSetup(): SetupOf<Client> {
    return this.#session?.view?.maze ?? this.setup;
  }

  get #distraction(): Distraction {
    if (this.#hidden) return "hidden";
    return this.top === this.#picker ? "maze" : this.tab.hasDialog() ? "dialog" : null;
  }

  #bookmark(): void {
    const session = this.#shownRoom?.session;
    const code = session && session.error?.reason !== "noRoom" ? session.code : this.#link?.code ?? null;
    if (code !== this.#bookmarked) this.tab.bookmark(this.game.id, this.#bookmarked = code);
  }

  #connect(code: string, request: JoinRequest<SetupOf<Client>>): RoomController<Client> {
    const session = new RoomSession(this.game, this.tab, code, request);
    session.client.setAway(this.#hidden);
    const actions = { askForCode: () => this.#askForCode(""), openMenu: () => this.#openRoomMenu() };
    return this.game.control({ host: this.host, stack: this, session, actions });
  }

  #enterRoom(code: string, request: JoinRequest<SetupOf<Client>>): void {
    this.#leaveRoom();
    this.#room = this.#connect(code, request);
  }

  #createRoom(): void {
    this.#enterRoom(newRoomCode(this.tab.fraction), { mode: "create", maze: this.setup });
  }

  #leaveRoom(): void {
    this.#closeMenus();
    this.#session?.leave();
    this.#room = null;
    this.host.hall?.offer(null);
  }

  /** Goes back to the current room, and gives up joining another. */
  #closeMenus(): void {
    this.reset();
    this.#joining?.session.leave();
    this.#joining = this.#errorMenu = null;
  }

  #show(menu: MessageMenu): void {
    this.reset(new MessageScene(this.host, this.game.emblem, menu));
  }

  #join(code: string): void {
    this.#closeMenus();
    if (!this.#session || this.#session.error) this.#enterRoom(code, { mode: "join" });
    else if (code !== this.#session.code) this.#joining = this.#connect(code, { mode: "join" });
  }

  /** Takes the player to the cabinet whose game the room has turned out to play. Says whether it did. */
  #goToOtherGame(): boolean {
    const session = (this.#joining ?? this.#room)?.session;
    const game = session?.otherGame;
    if (!this.attended || !session || !game || !this.host.joinRoom(game, session.code)) return false;
    this.#leaveRoom();
    return true;
  }

  #askForCode(text: string): void {
    const done = (code: string | null): void => code === null ? this.pop() : this.#join(code);
    this.push(new CodeEntryScene(this.host, this.game.emblem, text, done));
  }

  #pickSetup(use: (setup: SetupOf<Client>) => void): void {
    this.#picker = this.picker(this.#roomSetup, (setup) => {
      if (setup === null) return this.pop();
      this.reset();
      use(this.setup = setup);
    });
    this.push(this.#picker);
  }

  #openRoomMenu(): void {
    const room = this.#joining ?? this.#room!;
    const { words } = this.game;
    const { code, view, hasCompany } = room.session;
    const leave = this.#leavingRow("Leave the room", () => {
      this.#leaveRoom();
      this.#show({
        heading: "You have left",
        message: `You are out of room ${code}.`,
        rows: this.#mainRows(),
      });
    });
    const pick = {
      label: words.pick,
      choose: () => this.#pickSetup((setup) => room.changeSetup(setup)),
    };
    const canPick = view?.betweenGames && view.seat !== null && (this.game.mayPick?.(view) ?? true);
    const message = !canPick
      ? "The room goes on meanwhile. The bot plays any seat that is given up."
      : hasCompany
      ? words.inCompany
      : words.alone;
    const others = [...this.#localRows(), ...this.extraRows(this.#roomSetup)];
    const changes = this.setupRows(this.#roomSetup).map(({ label, setup }) => ({
      label,
      choose: () => {
        this.reset();
        room.changeSetup(this.setup = setup);
      },
    }));
    const rows = canPick ? [pick, ...changes, ...others, leave] : [leave, ...others];
    this.#show({
      heading: `Room ${code}`,
      message,
      rows,
      back: () => this.#closeMenus(),
    });
  }

  /** It is the same scene for as long as the error lasts, so that its cursor stays put. */
  #errorScene({ code, reason, heading, message }: RoomError): Scene {
    if (this.#errorMenu?.message === message) return this.#errorMenu.scene;
    const retry: MenuRow = reason === "noRoom"
      ? { label: "Correct the code", choose: () => this.#askForCode(code) }
      : { label: reason === "closed" ? "Open the room again" : "Try again", choose: () => this.#retry(code) };
    const back = this.#joining ? () => this.#closeMenus() : undefined;
    const rows = [retry, ...back ? [{ label: "Back to your room", choose: back }] : this.#mainRows()];
    const scene = new MessageScene(this.host, this.game.emblem, { heading, message, rows, back });
    this.#errorMenu = { message, scene };
    return scene;
  }

  #retry(code: string): void {
    if (!this.#joining) return this.#enterRoom(code, { mode: "open", maze: this.#roomSetup });
    this.#closeMenus();
    this.#joining = this.#connect(code, { mode: "join" });
  }

  #mainRows(): MenuRow[] {
    return [
      this.#leavingRow("Open a new room", () => this.#createRoom()),
      this.#leavingRow("Join a room by its code", () => this.#askForCode("")),
      this.#leavingRow(this.game.words.pickForNew, () => this.#pickSetup(() => this.#createRoom())),
      ...this.#localRows(),
    ];
  }

  #localRows(): MenuRow[] {
    return this.localChoices().map(({ label, play }) =>
      this.#leavingRow(label, () => {
        this.#leaveRoom();
        this.#bookmark();
        this.exit();
        play();
      })
    );
  }

  #leavingRow(label: string, go: () => void): MenuRow {
    return { label, choose: () => this.#askFirst(go) };
  }

  /** Leads out of the room, and asks first if that gives up a game. */
  #askFirst(go: () => void): void {
    if (this.#session?.inGame) this.host.confirm({ ...LEAVE_GAME, onYes: go });
    else go();
  }
}
