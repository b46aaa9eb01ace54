import { BUILT_IN_MAZES, COOP, type Coop, type NamedMaze } from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Dataset, type MenuRow, type Scene, SceneStack } from "../../engine/scenes/mod.ts";
import { type JoinRequest, newRoomCode, parseRoomCode } from "../../net/mod.ts";
import { MazePickerScene, serverOf } from "../maze/mod.ts";
import type { BrowserTab } from "../lobby/mod.ts";
import { CODE_RULE, CodeEntryScene } from "../lobby/mod.ts";
import { type MessageMenu, MessageScene } from "../lobby/mod.ts";
import { type RoomError, RoomSession } from "../lobby/mod.ts";
import { type Distraction, RoomController } from "./coop_controller.ts";
import { paintBothWakas } from "./seats.ts";

/** Outside a game, the picture changes only with messages from the server. */
const REPAINT_TICKS = 6;

const NO_SERVER = "This site has no game server, so there are no online rooms. " +
  "You can still play together on this computer: arrows and WASD, or two gamepads.";

const LEAVE_GAME = {
  text: "Leave this game? The bot will play your seat.",
  yes: "Leave the game",
  no: "Stay",
};

/**
 * The menus that lead into rooms and out of them. When none is open, the room's own scene shows, which
 * follows the server. It connects only once someone steps up.
 */
export class OnlineMenu extends SceneStack {
  /** The maze of the next room that is made. */
  maze: NamedMaze = BUILT_IN_MAZES[0];
  #room: RoomController | null = null;
  /** The room of a typed code, until it has let the player in. The current room is kept meanwhile. */
  #joining: RoomController | null = null;
  #picker: Scene | null = null;
  #errorMenu: { readonly message: string; readonly scene: Scene } | null = null;
  #bookmarked: string | null;
  #hidden = false;
  #ticks = 0;

  /** `linkedCode` is the value of `?room=`, until it has been followed. */
  constructor(
    private readonly host: CabinetHost,
    private readonly tab: BrowserTab,
    attract: Scene,
    private linkedCode: string | null,
    private readonly playLocally: (maze: NamedMaze, partner: "human" | "bot") => void,
  ) {
    super(attract);
    this.#bookmarked = linkedCode;
  }

  /** Whether the tab is in a room, or has a link to one. */
  get hasRoom(): boolean {
    return this.#room !== null || this.linkedCode !== null;
  }

  override get scene(): Scene {
    const room = this.#joining ?? this.#shownRoom;
    if (this.top || !room) return super.scene;
    if (room.error) return this.#errorScene(room.error);
    this.#errorMenu = null;
    return room.scene;
  }

  /** Takes the player to their room, to that of a link, or to a new one. */
  override enter(): void {
    super.enter();
    const code = parseRoomCode(this.linkedCode ?? "");
    if (this.tab.serverAddresses === null) {
      this.#show({ heading: "No online play", message: NO_SERVER, rows: this.#localRows() });
    } else if (this.#room) this.#room.followPlayer();
    else if (code) this.#enterRoom(code, { mode: "open", maze: this.maze });
    else if (this.linkedCode === null) this.#createRoom();
    else this.#show({ heading: "Not a room link", message: CODE_RULE, rows: this.#mainRows() });
    this.linkedCode = null;
  }

  /** The room is kept, as its link may be on its way to a friend. */
  override exit(): void {
    super.exit();
    this.#closeMenus();
    this.#room?.followPlayer();
  }

  override setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    for (const room of [this.#room, this.#joining]) room?.session.setAway(hidden);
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
      this.#room = this.#connect(newRoomCode(this.tab.fraction), { mode: "create", maze: this.maze });
    }
    const distraction = this.#distraction;
    const begun = this.#room?.tick(distraction);
    this.#joining?.tick(distraction);
    const joining = this.#joining;
    // A menu must hide neither a game that has begun nor a result. The room waits for the picker.
    if (begun && !joining && distraction !== "maze") this.reset();
    if (!joining?.session.view) return;
    this.#joining = null;
    this.#leaveRoom();
    this.#room = joining;
  }

  override dataset(): Dataset {
    const { lives } = this.maze.source.settings;
    return this.#room?.dataset() ?? { phase: "ready", score: 0, lives, held: "title" };
  }

  override soundLoop(): SoundLoop | null {
    return this.#room?.soundLoop() ?? null;
  }

  /** The room, unless the player has walked away from an idle one. */
  get #shownRoom(): RoomController | null {
    return this.attended || this.#room?.active ? this.#room : null;
  }

  get #session(): RoomSession<Coop> | undefined {
    return this.#room?.session;
  }

  get #roomMaze(): NamedMaze {
    return this.#session?.view?.maze ?? this.maze;
  }

  get #distraction(): Distraction {
    if (this.#hidden) return "hidden";
    return this.top === this.#picker ? "maze" : this.tab.hasDialog() ? "dialog" : null;
  }

  #bookmark(): void {
    const session = this.#shownRoom?.session;
    const code = session && session.error?.reason !== "noRoom" ? session.code : this.linkedCode;
    if (code !== this.#bookmarked) this.tab.bookmark(this.#bookmarked = code);
  }

  #connect(code: string, request: JoinRequest<NamedMaze>): RoomController {
    const session = new RoomSession(COOP, this.tab, code, request);
    session.setAway(this.#hidden);
    const actions = { askForCode: () => this.#askForCode(""), openMenu: () => this.#openRoomMenu() };
    return new RoomController(this.host, this, session, actions);
  }

  #enterRoom(code: string, request: JoinRequest<NamedMaze>): void {
    this.#leaveRoom();
    this.#room = this.#connect(code, request);
  }

  #createRoom(): void {
    this.#enterRoom(newRoomCode(this.tab.fraction), { mode: "create", maze: this.maze });
  }

  #leaveRoom(): void {
    this.#closeMenus();
    this.#session?.leave();
    this.#room = null;
  }

  /** Goes back to the current room, and gives up joining another. */
  #closeMenus(): void {
    this.reset();
    this.#joining?.session.leave();
    this.#joining = this.#errorMenu = null;
  }

  #show(menu: MessageMenu): void {
    this.reset(new MessageScene(this.host, paintBothWakas, menu));
  }

  #askForCode(text: string): void {
    const done = (code: string | null): void => {
      if (code === null) return this.pop();
      this.#closeMenus();
      if (!this.#session || this.#session.error) this.#enterRoom(code, { mode: "join" });
      else if (code !== this.#session.code) this.#joining = this.#connect(code, { mode: "join" });
    };
    this.push(new CodeEntryScene(this.host, paintBothWakas, text, done));
  }

  #pickMaze(use: (maze: NamedMaze) => void): void {
    this.#picker = new MazePickerScene(this.host, this.#roomMaze, (maze) => {
      if (!maze) return this.pop();
      this.reset();
      use(this.maze = maze);
    });
    this.push(this.#picker);
  }

  #openRoomMenu(): void {
    const room = this.#joining ?? this.#room!;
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
      label: "Pick another maze",
      choose: () => this.#pickMaze((maze) => room.changeMaze(maze)),
    };
    const canPick = view?.betweenGames && view.seat !== null;
    const message = !canPick
      ? "The room goes on meanwhile. The bot plays any seat that is given up."
      : hasCompany
      ? "Another maze is for the whole room, which keeps its code. The other choices leave the room."
      : "Pick this room's maze, or play on this computer: arrows and WASD, or two gamepads.";
    const others = [...this.#localRows(), ...this.#boardsRow()];
    const rows = canPick ? [pick, ...others, leave] : [leave, ...others];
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
    const scene = new MessageScene(this.host, paintBothWakas, { heading, message, rows, back });
    this.#errorMenu = { message, scene };
    return scene;
  }

  #retry(code: string): void {
    if (!this.#joining) return this.#enterRoom(code, { mode: "open", maze: this.#roomMaze });
    this.#closeMenus();
    this.#joining = this.#connect(code, { mode: "join" });
  }

  #mainRows(): MenuRow[] {
    return [
      this.#leavingRow("Open a new room", () => this.#createRoom()),
      this.#leavingRow("Join a room by its code", () => this.#askForCode("")),
      this.#leavingRow("Pick a maze for a new room", () => this.#pickMaze(() => this.#createRoom())),
      ...this.#localRows(),
    ];
  }

  #boardsRow(): MenuRow[] {
    const server = serverOf(this.host);
    const choose = (): void =>
      server?.showBoards({ host: this.host, stack: this }, { first: "coop", maze: this.#roomMaze });
    return server ? [{ label: "The server's boards", choose }] : [];
  }

  #localRows(): MenuRow[] {
    const play = (partner: "human" | "bot"): void => {
      this.#leaveRoom();
      this.#bookmark();
      this.exit();
      this.playLocally(this.maze, partner);
    };
    return [
      this.#leavingRow("Two players on this computer", () => play("human")),
      this.#leavingRow("Play with the bot", () => play("bot")),
    ];
  }

  /** A row that leads out of the room. It asks first if that gives up a game. */
  #leavingRow(label: string, go: () => void): MenuRow {
    return {
      label,
      choose: () => this.#session?.inGame ? this.host.confirm({ ...LEAVE_GAME, onYes: go }) : go(),
    };
  }
}
