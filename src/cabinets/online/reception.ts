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
import { Lodging } from "./lodging.ts";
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
    return this.#cover ?? (current && (this.#apologyFor(current.stay) ?? current.page));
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
    const waiting = this.lodging?.playing === false;
    for (const lodging of [this.lodging, this.#knock]) lodging?.tick(!this.#hidden);
    // A player who pressed start and then opened a menu must not miss the game.
    if (waiting && this.lodging?.playing && !this.#knock) this.#cover = null;
    const knock = this.#knock;
    if (!knock?.stay.client.view) return;
    this.#knock = null;
    this.checkOut();
    this.lodging = knock;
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

  #host(code = newRoomCode(this.network.fraction)): void {
    this.#enter(code, { mode: "create", maze: this.maze });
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

  #pickMaze(): void {
    const from = this.#cover;
    this.#cover = new Picker(this.venue, this.lodging?.stay.client.view?.maze ?? this.maze, (maze) => {
      if (maze === null) return void (this.#cover = from);
      this.maze = maze;
      // A room keeps its maze for good, but an empty room's code can pass to the next.
      const stay = this.lodging?.stay;
      this.#host(stay?.hasCompany ? undefined : stay?.code);
    });
  }

  #more(): void {
    const { stay, playing } = this.#knock ?? this.lodging!;
    const leave = (): void => {
      this.checkOut();
      this.#show({
        heading: "You have left",
        message: `You are out of room ${stay.code}.`,
        rows: this.#ways(),
      });
    };
    const message = playing
      ? "The game goes on meanwhile. The bot plays any seat that is given up."
      : stay.hasCompany
      ? "Each of these leaves the others behind. Another maze needs a new room, with a new code."
      : "Pick this room's maze, or play on this computer: arrows and WASD, or two gamepads.";
    const rows = [{ label: "Leave the room", choose: leave }];
    this.#show({
      heading: `Room ${stay.code}`,
      message,
      rows: playing ? [...rows, ...this.#here()] : [this.#mazeRow(), ...this.#here(), ...rows],
      back: () => this.#goBack(),
    });
  }

  #apologyFor({ trouble, code }: Stay): Junction | null {
    if (!trouble) return this.#apology = null;
    if (this.#apology?.signpost.message === trouble.message) return this.#apology;
    const retry: Row = trouble.reason === "noRoom"
      ? { label: "Correct the code", choose: () => this.#askCode(code) }
      : { label: "Try again", choose: () => this.#retry(code) };
    const [heading, { message }, back] = [headingOf(trouble.reason), trouble, () => this.#goBack()];
    const signpost = this.#knock
      ? { heading, message, rows: [retry, { label: "Back to your room", choose: back }], back }
      : { heading, message, rows: [retry, ...this.#ways()] };
    return this.#apology = new Junction(this.venue, signpost);
  }

  #retry(code: string): void {
    if (!this.#knock) return this.#enter(code, { mode: "open", maze: this.maze });
    this.#goBack();
    this.#knock = this.#lodge(code, { mode: "join" });
  }

  #mazeRow(): Row {
    return { label: "Pick another maze", choose: () => this.#pickMaze() };
  }

  #ways(): Row[] {
    return [
      { label: "Open a new room", choose: () => this.#host() },
      { label: "Join a room by its code", choose: () => this.#askCode("") },
      this.#mazeRow(),
      ...this.#here(),
    ];
  }

  #here(): Row[] {
    return [
      { label: "Two players on this computer", choose: () => this.playHere("human") },
      { label: "Play with the bot", choose: () => this.playHere("bot") },
    ];
  }
}
