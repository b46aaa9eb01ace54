import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter } from "../../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CHOOSE,
  CONFIRM,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../../engine/scenes/mod.ts";
import type { RoomState } from "../room_types.ts";
import {
  isOnInvitation,
  paintAddressChoice,
  paintDoors,
  paintInvitation,
  paintPing,
  pointedDoor,
} from "./invitation.ts";
import { paintSeatCard, SEAT_NAMES } from "../seats.ts";
import type { RoomSession } from "./room_session.ts";
import { audienceOf, HOST_COMMAND, readinessOf, roleOf, spelled } from "../words.ts";

const NEW_ROOM = "No room had this code, so this one is new.";
const LOCAL_ONLY = "Only this computer can reach the server. To invite others, start it with";

/** Where a foyer leads. */
export interface RoomActions {
  join(): void;
  more(): void;
}

/** A room before its game: the invitation, and who is ready. */
export class RoomLobbyScene implements Scene {
  /** Which of the invitations is on the screen. */
  #address = 0;

  constructor(
    private readonly host: CabinetHost,
    private readonly session: RoomSession,
    private readonly actions: RoomActions,
  ) {}

  get stickLabel(): string | undefined {
    return this.#view && this.#canStart(this.#view) ? "Ready" : undefined;
  }

  steer({ repeat }: StickInput): void {
    if (!repeat) this.#start();
  }

  point(point: PointerInput): void {
    if (point.phase !== "down") return;
    const door = this.#view &&
      (isOnInvitation(point) ? this.#nextAddress()[0] : this.#actions()[pointedDoor(point)]);
    if (door) door.press();
    else this.#start();
  }

  buttons(): readonly Button[] {
    const view = this.#view;
    if (!view) return this.#actions().slice(1);
    const start = { ...CONFIRM, label: view.canSit ? "Take the seat" : "Start", press: () => this.#start() };
    const wait = { ...BACK, label: "Not ready", press: () => this.session.client.pause() };
    return [
      ...this.#canStart(view) ? [start] : view.seat === null ? [] : [wait],
      ...this.#actions(),
      ...this.#nextAddress(),
    ];
  }

  speech(): string {
    const view = this.#view;
    if (!view) return `${this.#connecting()}.`;
    return [
      `Room ${spelled(this.session.code)}.`,
      ...this.#isNew() ? [NEW_ROOM] : [],
      roleOf(view),
      ...view.seats.map((seat, at) => `${SEAT_NAMES[at]}: ${readinessOf(seat)}.`),
      `Maze: ${view.maze.name}. ${this.#prompt(view)}.`,
      ...this.#nextAddress().map(() => `${this.#addressCount()}: ${this.#link}`),
      ...this.session.invitations.length > 0 || this.session.hasCompany
        ? []
        : [`${LOCAL_ONLY} ${HOST_COMMAND}`],
    ].join(" ");
  }

  paint(painter: Painter): void {
    const view = this.#view;
    if (!view) return painter.text(this.#connecting().toUpperCase(), MIDDLE, 270, { colour: COLOUR.waka });
    const { code, invitations } = this.session;
    const advice = invitations.length > 0 ? null : { reason: LOCAL_ONLY, command: HOST_COMMAND };
    paintInvitation(painter, code, this.#link, advice);
    for (const next of this.#nextAddress()) {
      paintAddressChoice(painter, this.#addressCount(), this.host.prompt(next));
    }
    paintPing(painter, view.pingMs, "right");
    const note = this.#isNew() ? NEW_ROOM : `Maze: ${view.maze.name}   ${audienceOf(view)}`.trim();
    painter.text(note.toUpperCase(), MIDDLE, 360, { size: 12, colour: COLOUR.cyan });
    view.seats.forEach((seat, at) => paintSeatCard(painter, at, seat, readinessOf(seat), at === view.seat));
    painter.text(this.#prompt(view).toUpperCase(), MIDDLE, 478, { colour: COLOUR.waka });
    paintDoors(painter, this.#actions().map((door) => [door.label, this.host.prompt(door)]));
  }

  /** The room, while the connection to it is up. */
  get #view(): RoomState | null {
    const { client } = this.session;
    return client.status.kind === "connecting" ? null : client.view;
  }

  get #link(): string {
    return this.session.invitations[this.#address] ?? this.session.localLink;
  }

  #addressCount(): string {
    return `Address ${this.#address + 1} of ${this.session.invitations.length}`;
  }

  /** Only the player can tell which of several addresses is on the friend's network. */
  #nextAddress(): Button[] {
    const { length } = this.session.invitations;
    const press = (): void => void (this.#address = (this.#address + 1) % length);
    return length > 1 ? [{ keys: ["n"], pad: "RB", label: "Next address", press }] : [];
  }

  #connecting(): string {
    return this.session.client.view ? "Reconnecting" : "Connecting";
  }

  #isNew(): boolean {
    return this.session.madeByLink && !this.session.hasCompany;
  }

  #canStart(view: RoomState): boolean {
    return view.seat === null ? view.canSit : !view.seats[view.seat].ready;
  }

  #prompt(view: RoomState): string {
    if (this.#canStart(view)) return `${this.host.prompt(CONFIRM)} to ${view.canSit ? "play" : "start"}`;
    return view.seat === null ? "Watching: both seats are taken" : `Waiting for ${SEAT_NAMES[1 - view.seat]}`;
  }

  #start(): void {
    const view = this.#view;
    if (!view || !this.#canStart(view)) return;
    this.host.sound("select");
    this.session.client.start();
  }

  #actions(): Button[] {
    return [
      { keys: ["l"], pad: "LB", label: "Copy link", press: () => this.#share() },
      { keys: ["j"], pad: "Y", label: "Join a room", press: this.actions.join },
      { ...CHOOSE, label: "Maze & more", press: this.actions.more },
    ];
  }

  #share(): void {
    const { code, invitations } = this.session;
    const link = this.#link;
    const others = invitations.filter((other) => other !== link);
    const note = invitations.length > 0
      ? "The first to open this link takes the free seat, and any others watch."
      : `This link works in another window here. ${LOCAL_ONLY} ${HOST_COMMAND}`;
    const alternatives = others.length > 0 ? ` If it does not open, try ${others.join(" or ")}` : "";
    this.host.share({ title: `Room ${code}`, note: note + alternatives, link, files: [] });
  }
}
