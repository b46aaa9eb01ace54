import type { BrowserTab } from "../../cabinets/lobby/mod.ts";
import { lengthOf } from "../../core/shared/mod.ts";
import {
  CABINET_PLACES,
  type CabinetId,
  footingUnder,
  stepBackPlace,
  type Visitor,
} from "../../core/world/mod.ts";
import type { HallLink } from "../../engine/cabinet/mod.ts";
import type { Button } from "../../engine/scenes/mod.ts";
import { EMOTES, newRoomCode, type OwnState, parseRoomCode, type Person } from "../../net/mod.ts";
import { openDialog } from "../menus/dom.ts";
import { notify } from "../menus/notices.ts";
import type { OpenRoom } from "../navigation.ts";
import { Announcer } from "./announcer.ts";
import { addEmoteDialog, FigureDialog, showInvitation } from "./dialogs.ts";
import { HallSession } from "./hall_session.ts";
import { MenuSection } from "./menu_section.ts";
import type { HallParts, HallPresence, ScreenFeed, ScreenWriter } from "./presence.ts";
import type { Profile } from "./profile.ts";

/** A hidden tab gets no frames, and must still ping. */
const HIDDEN_POLL_MS = 1000;
/** Someone this near to where they stepped back has only paused. */
const PAUSED_METRES = 0.3;

function isKnown(cabinet: string): cabinet is CabinetId {
  return Object.hasOwn(CABINET_PLACES, cabinet);
}

/** Sets the hall that a reload returns to. Writing the whole query out again would turn `?flat` into `?flat=`. */
function bookmark(code: string | null): void {
  const url = new URL(location.href);
  const others = url.search.slice(1).split("&").filter((part) => !/^hall(=|$)/.test(part));
  url.search = [...others, code && `hall=${code}`].filter(Boolean).join("&");
  history.replaceState(null, "", url);
}

/** Joins a page that has a server to its hall: it reports the player, and offers what the others do. */
export class PageHall implements HallPresence {
  visitors: readonly Visitor[] = [];
  readonly ownScreen: ScreenWriter;
  readonly #session: HallSession;
  readonly #announcer: Announcer;
  readonly #menu: MenuSection;
  /** The code of each cabinet's room, if it is open to the hall. */
  readonly #offers = new Map<string, string | null>();
  /** Whether to be alone, if the page's address decides that in place of the stored wish. */
  #aloneByLink: boolean | null;
  #cabinet: CabinetId | null = null;
  #people: readonly Person[] | null = null;
  #trouble: string | undefined;

  /** `code` is the private hall that the address asks for. */
  constructor(
    private readonly parts: HallParts,
    private readonly tab: BrowserTab,
    private readonly profile: Profile,
    code: string | null,
  ) {
    const { hosts, navigation, dialogs, frameRenderer } = parts;
    this.#aloneByLink = code === null ? null : false;
    this.#session = new HallSession(tab, code, {
      onEmote: (person, emote) => this.#announcer.emote(person, emote),
      onRecord: (person, cabinet, score) => this.#announcer.record(person, cabinet, score),
      onMoveRefused: ({ x, z }) => navigation.walking && frameRenderer.room.rig.placeAt(x, z),
      onInitialsRefused: (initials) => {
        if (profile.look.initials === initials) profile.change({ initials: "" });
        notify("Those initials cannot be shown in a hall. Choose others under Your figure, in the menu.");
      },
    });
    this.ownScreen = this.#session.screen;
    this.#announcer = new Announcer(parts, this.#session);
    const openEmotes = addEmoteDialog(dialogs, (emote) => this.#say(emote));
    const figure = new FigureDialog(dialogs, profile);
    this.#menu = new MenuSection(parts, this.#session, {
      setAlone: (alone) => this.#setAlone(alone),
      join: (person) => {
        dialogs.close();
        this.#join(person);
      },
      openEmotes,
      openFigure: () => void figure.open(),
      invite: () => showInvitation(dialogs, tab, this.#session.code ?? this.#goTo(newRoomCode(tab.fraction))),
      goPublic: () => this.#goTo(null),
    });
    this.#menu.update(this.#alone);
    const links = new Map(parts.cabinets.map(({ id }) => [id, this.#link(id)]));
    hosts.hallOf = (id) => this.#session.people.length > 0 ? links.get(id) : undefined;
    hosts.scores.onEnter = ({ score }) =>
      this.#cabinet && this.#session.client?.reportScore(this.#cabinet, score);
    navigation.openRoomAt = (id) => this.#hasPausedAt(id) ? null : this.#openRoomAt(id);
    navigation.extraButtons.push(() => this.#buttons(openEmotes));
    addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("visibilitychange", () => this.update());
    setInterval(() => document.hidden && this.update(), HIDDEN_POLL_MS);
  }

  screen(cabinet: string): ScreenFeed | null {
    const crowd = this.#session.client?.crowd;
    const first = crowd?.firstAt(cabinet);
    return crowd && first && this.#session.shows(first) ? crowd.screenOf(first.id) : null;
  }

  /** Joins no hall in this visit, unless the player asks to. */
  stayAlone(): void {
    this.#aloneByLink = true;
  }

  /** Call it in every frame. */
  update(): void {
    const session = this.#session;
    const own = this.#ownState();
    session.update(this.#alone || !navigator.onLine ? null : own);
    if (session.people !== this.#people) this.#onPeople();
    if (session.trouble?.reason !== this.#trouble) this.#onTrouble();
    const nowMs = this.tab.now();
    const visitors: Visitor[] = [];
    for (const person of session.people) {
      const visitor = session.shows(person) && session.client!.crowd.visitorAt(person.id, nowMs);
      if (visitor) visitors.push(visitor);
    }
    this.visitors = visitors;
    if (this.#menu.showing) this.#menu.update(this.#alone);
  }

  get #alone(): boolean {
    return this.#aloneByLink ?? this.profile.alone;
  }

  #ownState(): OwnState {
    const { navigation: { walking, atTable, cabinet: { id } }, frameRenderer: { flat, room } } = this.parts;
    // In the flat view, stepping back is only a pause.
    const cabinet = (!walking || flat) && isKnown(id) ? id : null;
    if (this.#cabinet !== null && cabinet !== this.#cabinet) this.ownScreen.stop();
    this.#cabinet = cabinet;
    const offer = cabinet && this.#offers.get(cabinet) || null;
    const { standing, headset } = room.rig;
    const { x, z } = headset ? footingUnder(headset.head, standing) : standing;
    const pose = { x, z, yaw: standing.yaw, pitch: standing.pitch, tracking: headset ?? undefined };
    return { look: this.profile.look, pose, cabinet, atTable, room: offer, away: document.hidden };
  }

  #onPeople(): void {
    this.#people = this.#session.people;
    const count = `${Math.max(1, this.#people.length)}`;
    if (document.body.dataset.visitors !== count) document.body.dataset.visitors = count;
    this.#announcer.peopleChanged();
  }

  /** Only a player who asked for a certain hall is told that they are not in it. */
  #onTrouble(): void {
    const { trouble, code } = this.#session;
    this.#trouble = trouble?.reason;
    if (trouble && code !== null) notify(trouble.message);
  }

  #setAlone(alone: boolean): void {
    this.#aloneByLink = null;
    this.profile.change({ alone });
    bookmark(alone ? null : this.#session.code);
  }

  #goTo<Code extends string | null>(code: Code): Code {
    this.#session.goTo(code);
    bookmark(code);
    return code;
  }

  #link(cabinet: string): HallLink {
    const initials = (): string => {
      const { client } = this.#session;
      return client?.crowd.person(client.you!)?.initials ?? "";
    };
    return {
      get initials() {
        return initials();
      },
      offer: (code) => void this.#offers.set(cabinet, code && parseRoomCode(code)),
    };
  }

  #waitingAt(cabinet: string): Person | undefined {
    return this.#session.people.find((person) =>
      person.cabinet === cabinet && person.room !== null && this.#session.shows(person)
    );
  }

  #openRoomAt(cabinet: string): OpenRoom | null {
    const person = this.#waitingAt(cabinet);
    // Someone who has a room open there goes back to their own.
    return person && !this.#offers.get(cabinet) ? { code: person.room!, initials: person.initials } : null;
  }

  /** The keys that end a pause must not lead into someone else's game. */
  #hasPausedAt(cabinet: string): boolean {
    const { navigation, frameRenderer: { room: { rig: { standing } } } } = this.parts;
    if (cabinet !== navigation.cabinet.id || !isKnown(cabinet)) return false;
    const { x, z } = stepBackPlace(CABINET_PLACES[cabinet]);
    return lengthOf(standing.x - x, standing.z - z) < PAUSED_METRES;
  }

  #join({ cabinet, room }: Person): void {
    if (cabinet && room) void this.parts.navigation.stepUp(cabinet, true, { code: room, mode: "join" });
  }

  /** Beside the button that steps up, a cabinet where someone waits has one for the other choice. */
  #buttons(openEmotes: () => void): Button[] {
    const { navigation } = this.parts;
    if (!navigation.walking || this.#session.people.length < 2) return [];
    const say: Button = { keys: ["t"], pad: "Y", label: "Say", press: openEmotes };
    const id = navigation.facing?.id ?? "";
    const person = this.#waitingAt(id);
    if (!person) return [say];
    const other: Button = navigation.openRoomAt(id)
      ? { keys: ["n"], pad: "RT", label: "Play on your own", press: () => void navigation.stepUp(id) }
      : { keys: ["j"], pad: "RT", label: `Join ${person.initials}`, press: () => this.#join(person) };
    return [other, say];
  }

  /** On foot, and in the list of emotes, a digit says one. */
  #onKey({ code, repeat, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): void {
    const emote = Number(code.match(/^(?:Digit|Numpad)(\d)$/)?.[1]) - 1;
    if (!(emote in EMOTES) || repeat || ctrlKey || metaKey || altKey || defaultPrevented) return;
    const dialog = openDialog();
    if (dialog ? dialog.id !== "emotes" : !this.parts.navigation.walking) return;
    dialog?.close();
    this.#say(emote);
  }

  #say(emote: number): void {
    const { client } = this.#session;
    if (client?.connected && !client.emote(emote)) notify("Wait a moment before you say more.");
  }
}
