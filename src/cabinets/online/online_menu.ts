import { BUILT_IN_MAZES, type NamedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { MenuRow, Scene } from "../../engine/scenes/mod.ts";
import { type JoinRequest, newRoomCode, parseRoomCode } from "../../net/mod.ts";
import { MazePickerScene } from "../maze/mod.ts";
import { CODE_RULE, CodeEntryScene } from "./lobby/code_entry_scene.ts";
import { Junction, type Signpost } from "./lobby/message_scene.ts";
import type { Network } from "./lobby/browser_tab.ts";
import { type Distraction, RoomController } from "./room_controller.ts";
import { RoomSession } from "./lobby/room_session.ts";
import { headingOf } from "./words.ts";

const NO_SERVER = "This site has no game server, so there are no online rooms. " +
  "You can still play together on this computer: arrows and WASD, or two gamepads.";

/** The ways into rooms and out of them, and what is said when one is shut. */
export class OnlineMenu {
  /** The maze of the next room that is made. */
  maze: NamedMaze = BUILT_IN_MAZES[0];
  /** The room that this tab is in. */
  room: RoomController | null = null;
  /** A typed code being tried. The tab keeps its room until the other has let it in. */
  #knock: RoomController | null = null;
  #cover: Scene | null = null;
  #apology: Junction | null = null;
  #hidden = false;

  /** `playHere` starts the game on one computer. */
  constructor(
    private readonly host: CabinetHost,
    private readonly network: Network,
    private readonly playHere: (partner: "human" | "bot") => void,
  ) {}

  /** What to show, or null before the player has come in. */
  get page(): Scene | null {
    const current = this.#knock ?? this.room;
    if (this.#cover || !current) return this.#cover;
    // Trouble with the connection can wait until the player is done with a result.
    return (current.ending?.cause ? null : this.#apologyFor(current.session)) ?? current.page;
  }

  /** Takes a player who has stepped up to their room, to that of a link, or to a new one. */
  welcome(linked: string | null = null): void {
    const code = linked === null ? null : parseRoomCode(linked);
    if (this.network.shared === null) {
      this.#show({ heading: "No online play", message: NO_SERVER, rows: this.#here() });
    } else if (this.room) this.room.attend(true);
    else if (code) this.#enter(code, { mode: "open", maze: this.maze });
    else if (linked === null) this.#host();
    else this.#show({ heading: "Not a room link", message: CODE_RULE, rows: this.#ways() });
  }

  /** The player has stepped back. The room is kept, as its link may be on its way to a friend. */
  stepBack(): void {
    this.#goBack();
    this.room?.attend(false);
  }

  /** Gives up the room. */
  checkOut(): void {
    this.#goBack();
    this.room?.session.leave();
    this.room = null;
  }

  /** Says whether the tab is hidden. */
  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    for (const room of [this.room, this.#knock]) room?.session.setAway(hidden);
  }

  /** Runs one tick. */
  tick(): void {
    const before = this.room?.page;
    for (const room of [this.room, this.#knock]) room?.tick(this.#distraction);
    // A menu must hide neither a game that has begun nor a result. The room waits for the picker.
    const moved = this.room?.page !== before && (this.room?.playing || this.room?.ending);
    if (moved && !this.#knock && this.#distraction !== "maze") this.#cover = null;
    const knock = this.#knock;
    if (!knock?.session.client.view) return;
    this.#knock = null;
    this.checkOut();
    this.room = knock;
  }

  get #distraction(): Distraction {
    if (this.#hidden) return "hidden";
    return this.#cover instanceof MazePickerScene ? "maze" : this.network.hasDialog() ? "dialog" : null;
  }

  #lodge(code: string, entry: JoinRequest<NamedMaze>): RoomController {
    const session = new RoomSession(this.network, code, entry);
    session.setAway(this.#hidden);
    return new RoomController(this.host, session, {
      join: () => this.#askCode(""),
      more: () => this.#more(),
    });
  }

  #enter(code: string, entry: JoinRequest<NamedMaze>): void {
    this.checkOut();
    this.room = this.#lodge(code, entry);
  }

  #host(): void {
    this.#enter(newRoomCode(this.network.fraction), { mode: "create", maze: this.maze });
  }

  #goBack(): void {
    this.#knock?.session.leave();
    this.#knock = this.#cover = this.#apology = null;
  }

  #show(signpost: Signpost): void {
    this.#cover = new Junction(this.host, signpost);
  }

  #askCode(text: string): void {
    const from = this.#cover;
    this.#cover = new CodeEntryScene(this.host, text, (code) => {
      if (code === null) return void (this.#cover = from);
      this.#goBack();
      if (!this.room || this.room.session.trouble) this.#enter(code, { mode: "join" });
      else if (code !== this.room.session.code) this.#knock = this.#lodge(code, { mode: "join" });
    });
  }

  #pickMaze(use: (maze: NamedMaze) => void): void {
    const from = this.#cover;
    this.#cover = new MazePickerScene(this.host, this.#roomMaze, (maze) => {
      this.#cover = maze ? null : from;
      if (maze) use(this.maze = maze);
    });
  }

  get #roomMaze(): NamedMaze {
    return this.room?.session.client.view?.maze ?? this.maze;
  }

  #more(): void {
    const room = this.#knock ?? this.room!;
    const { code, client: { view }, hasCompany } = room.session;
    const leave = this.#exit("Leave the room", () => {
      this.checkOut();
      this.#show({ heading: "You have left", message: `You are out of room ${code}.`, rows: this.#ways() });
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
    this.#show({
      heading: `Room ${code}`,
      message,
      rows: canPick ? [pick, ...this.#here(), leave] : [leave, ...this.#here()],
      back: () => this.#goBack(),
    });
  }

  /** A row that leads out of the room. It asks first if that gives up a game. */
  #exit(label: string, go: () => void): MenuRow {
    const question = {
      text: "Leave this game? The bot will play your seat.",
      yes: "Leave the game",
      no: "Stay",
    };
    return {
      label,
      choose: () => this.room?.session.inGame ? this.host.confirm({ ...question, onYes: go }) : go(),
    };
  }

  #apologyFor({ trouble, code }: RoomSession): Junction | null {
    if (!trouble) return this.#apology = null;
    if (this.#apology?.signpost.message === trouble.message) return this.#apology;
    const retry: MenuRow = trouble.reason === "noRoom"
      ? { label: "Correct the code", choose: () => this.#askCode(code) }
      : {
        label: trouble.reason === "closed" ? "Open the room again" : "Try again",
        choose: () => this.#retry(code),
      };
    const heading = headingOf(trouble.reason);
    const { message } = trouble;
    const back = () => this.#goBack();
    const signpost = this.#knock
      ? { heading, message, rows: [retry, { label: "Back to your room", choose: back }], back }
      : { heading, message, rows: [retry, ...this.#ways()] };
    return this.#apology = new Junction(this.host, signpost);
  }

  #retry(code: string): void {
    if (!this.#knock) return this.#enter(code, { mode: "open", maze: this.#roomMaze });
    this.#goBack();
    this.#knock = this.#lodge(code, { mode: "join" });
  }

  #ways(): MenuRow[] {
    return [
      this.#exit("Open a new room", () => this.#host()),
      this.#exit("Join a room by its code", () => this.#askCode("")),
      this.#exit("Pick a maze for a new room", () => this.#pickMaze(() => this.#host())),
      ...this.#here(),
    ];
  }

  #here(): MenuRow[] {
    return [
      this.#exit("Two players on this computer", () => this.playHere("human")),
      this.#exit("Play with the bot", () => this.playHere("bot")),
    ];
  }
}
