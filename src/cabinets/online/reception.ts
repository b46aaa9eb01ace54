import { newRoomCode, parseRoomCode } from "../../net/address.ts";
import type { Entry } from "../../net/client.ts";
import type { NamedMaze } from "../../waka/files/link.ts";
import { BUILT_IN_MAZES } from "../../waka/mazes/built_in.ts";
import type { Page } from "../machine.ts";
import { Picker } from "../maze/picker.ts";
import type { Row } from "../menu.ts";
import type { Venue } from "../venue.ts";
import { CODE_RULE, CodeEntry } from "./code_entry.ts";
import { Junction, type Signpost } from "./junction.ts";
import { type Distraction, Lodging } from "./lodging.ts";
import type { Network } from "./network.ts";
import { Stay } from "./stay.ts";
import { headingOf } from "./words.ts";

const NO_SERVER = "This site has no game server, so there are no online rooms. " +
  "You can still play together on this computer: arrows and WASD, or two gamepads.";

/** The ways into rooms and out of them, and what is said when one is shut. */
export class Reception {
  /** The maze of the next room that is made. */
  maze: NamedMaze = BUILT_IN_MAZES[0];
  /** The room that this tab is in. */
  lodging: Lodging | null = null;
  /** A typed code being tried. The tab keeps its room until the other has let it in. */
  #knock: Lodging | null = null;
  #cover: Page | null = null;
  #apology: Junction | null = null;
  #hidden = false;

  /** `playHere` starts the game on one computer. */
  constructor(
    private readonly venue: Venue,
    private readonly network: Network,
    private readonly playHere: (partner: "human" | "bot") => void,
  ) {}

  /** What to show, or null before the player has come in. */
  get page(): Page | null {
    const current = this.#knock ?? this.lodging;
    if (this.#cover || !current) return this.#cover;
    // Trouble with the connection can wait until the player is done with a result.
    return (current.ending?.cause ? null : this.#apologyFor(current.stay)) ?? current.page;
  }

  /** Takes a player who has stepped up to their room, to that of a link, or to a new one. */
  welcome(linked: string | null = null): void {
    const code = linked === null ? null : parseRoomCode(linked);
    if (this.network.shared === null) {
      this.#show({ heading: "No online play", message: NO_SERVER, rows: this.#here() });
    } else if (this.lodging) this.lodging.attend(true);
    else if (code) this.#enter(code, { mode: "open", maze: this.maze });
    else if (linked === null) this.#host();
    else this.#show({ heading: "Not a room link", message: CODE_RULE, rows: this.#ways() });
  }

  /** The player has stepped back. The room is kept, as its link may be on its way to a friend. */
  stepBack(): void {
    this.#goBack();
    this.lodging?.attend(false);
  }

  /** Gives up the room. */
  checkOut(): void {
    this.#goBack();
    this.lodging?.stay.leave();
    this.lodging = null;
  }

  /** Says whether the tab is hidden. */
  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    for (const lodging of [this.lodging, this.#knock]) lodging?.stay.setAway(hidden);
  }

  /** Runs one tick. */
  tick(): void {
    const before = this.lodging?.page;
    for (const lodging of [this.lodging, this.#knock]) lodging?.tick(this.#distraction);
    // A menu must hide neither a game that has begun nor a result. The room waits for the picker.
    const moved = this.lodging?.page !== before && (this.lodging?.playing || this.lodging?.ending);
    if (moved && !this.#knock && this.#distraction !== "maze") this.#cover = null;
    const knock = this.#knock;
    if (!knock?.stay.client.view) return;
    this.#knock = null;
    this.checkOut();
    this.lodging = knock;
  }

  get #distraction(): Distraction {
    if (this.#hidden) return "hidden";
    return this.#cover instanceof Picker ? "maze" : this.network.hasDialog() ? "dialog" : null;
  }

  #lodge(code: string, entry: Entry): Lodging {
    const stay = new Stay(this.network, code, entry);
    stay.setAway(this.#hidden);
    return new Lodging(this.venue, stay, { join: () => this.#askCode(""), more: () => this.#more() });
  }

  #enter(code: string, entry: Entry): void {
    this.checkOut();
    this.lodging = this.#lodge(code, entry);
  }

  #host(): void {
    this.#enter(newRoomCode(this.network.fraction), { mode: "create", maze: this.maze });
  }

  #goBack(): void {
    this.#knock?.stay.leave();
    this.#knock = this.#cover = this.#apology = null;
  }

  #show(signpost: Signpost): void {
    this.#cover = new Junction(this.venue, signpost);
  }

  #askCode(text: string): void {
    const from = this.#cover;
    this.#cover = new CodeEntry(this.venue, text, (code) => {
      if (code === null) return void (this.#cover = from);
      this.#goBack();
      if (!this.lodging || this.lodging.stay.trouble) this.#enter(code, { mode: "join" });
      else if (code !== this.lodging.stay.code) this.#knock = this.#lodge(code, { mode: "join" });
    });
  }

  #pickMaze(use: (maze: NamedMaze) => void): void {
    const from = this.#cover;
    this.#cover = new Picker(this.venue, this.#roomMaze, (maze) => {
      this.#cover = maze ? null : from;
      if (maze) use(this.maze = maze);
    });
  }

  get #roomMaze(): NamedMaze {
    return this.lodging?.stay.client.view?.maze ?? this.maze;
  }

  #more(): void {
    const lodging = this.#knock ?? this.lodging!;
    const { code, client: { view }, hasCompany } = lodging.stay;
    const leave = this.#exit("Leave the room", () => {
      this.checkOut();
      this.#show({ heading: "You have left", message: `You are out of room ${code}.`, rows: this.#ways() });
    });
    const pick = {
      label: "Pick another maze",
      choose: () => this.#pickMaze((maze) => lodging.changeMaze(maze)),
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
  #exit(label: string, go: () => void): Row {
    const question = {
      text: "Leave this game? The bot will play your seat.",
      yes: "Leave the game",
      no: "Stay",
    };
    return {
      label,
      choose: () => this.lodging?.stay.inGame ? this.venue.confirm({ ...question, onYes: go }) : go(),
    };
  }

  #apologyFor({ trouble, code }: Stay): Junction | null {
    if (!trouble) return this.#apology = null;
    if (this.#apology?.signpost.message === trouble.message) return this.#apology;
    const retry: Row = trouble.reason === "noRoom"
      ? { label: "Correct the code", choose: () => this.#askCode(code) }
      : {
        label: trouble.reason === "closed" ? "Open the room again" : "Try again",
        choose: () => this.#retry(code),
      };
    const [heading, { message }, back] = [headingOf(trouble.reason), trouble, () => this.#goBack()];
    const signpost = this.#knock
      ? { heading, message, rows: [retry, { label: "Back to your room", choose: back }], back }
      : { heading, message, rows: [retry, ...this.#ways()] };
    return this.#apology = new Junction(this.venue, signpost);
  }

  #retry(code: string): void {
    if (!this.#knock) return this.#enter(code, { mode: "open", maze: this.#roomMaze });
    this.#goBack();
    this.#knock = this.#lodge(code, { mode: "join" });
  }

  #ways(): Row[] {
    return [
      this.#exit("Open a new room", () => this.#host()),
      this.#exit("Join a room by its code", () => this.#askCode("")),
      this.#exit("Pick a maze for a new room", () => this.#pickMaze(() => this.#host())),
      ...this.#here(),
    ];
  }

  #here(): Row[] {
    return [
      this.#exit("Two players on this computer", () => this.playHere("human")),
      this.#exit("Play with the bot", () => this.playHere("bot")),
    ];
  }
}
