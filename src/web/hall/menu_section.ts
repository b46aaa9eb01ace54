import { VISITOR_COLOURS } from "../../core/world/mod.ts";
import type { Person } from "../../net/mod.ts";
import { byId, element } from "../menus/dom.ts";
import { titleOf } from "./announcer.ts";
import { button } from "./dialogs.ts";
import type { HallSession } from "./hall_session.ts";
import type { HallParts } from "./presence.ts";

/** What the menu's hall section can do. */
export interface HallActions {
  setAlone(alone: boolean): void;
  join(person: Person): void;
  openEmotes(): void;
  openFigure(): void;
  /** Shows the invitation, after making a private hall if this is a public one. */
  invite(): void;
  goPublic(): void;
}

/** One visitor's line. It stays while they do, so that the focus stays on its buttons. */
interface Row {
  readonly item: HTMLLIElement;
  show(person: Person): void;
}

function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** The part of the menu that lists who is here and what is open. It serves the flat view and screen readers too. */
export class MenuSection {
  readonly #dialog = byId<HTMLDialogElement>("menu");
  readonly #status = element("p", { id: "hall-status" });
  readonly #alone = element("input", { type: "checkbox" });
  readonly #list = element("ul", { id: "hall-people", ariaLabel: "Who is here" });
  readonly #rows = new Map<string, Row>();
  readonly #say: HTMLButtonElement;
  readonly #invite: HTMLButtonElement;
  readonly #goPublic: HTMLButtonElement;

  constructor(
    private readonly parts: HallParts,
    private readonly session: HallSession,
    private readonly actions: HallActions,
  ) {
    this.#alone.oninput = () => actions.setAlone(this.#alone.checked);
    this.#say = button("Say something", actions.openEmotes);
    this.#invite = button("", actions.invite);
    this.#goPublic = button("Go to the public hall", actions.goPublic);
    const figure = button("Your figure", actions.openFigure);
    this.#dialog.append(element(
      "section",
      { id: "hall" },
      element("h3", {}, "The hall"),
      this.#status,
      element("label", {}, "Visit alone ", this.#alone),
      element("div", { className: "grid" }, this.#say, figure, this.#invite, this.#goPublic),
      this.#list,
    ));
  }

  /** Whether the menu is open. */
  get showing(): boolean {
    return this.#dialog.open;
  }

  /** Brings it up to date. */
  update(alone: boolean): void {
    const { people, code, client } = this.session;
    this.#alone.checked = alone;
    setText(this.#status, alone ? "You are alone: nobody sees you or your games." : this.#describe());
    setText(this.#invite, code === null ? "Make a private hall" : "Invite to this hall");
    this.#say.hidden = !client?.connected;
    this.#invite.hidden = alone;
    this.#goPublic.hidden = alone || code === null;
    const keyed = new Map(people.map((person) => [`${person.id}/${person.tag}`, person]));
    for (const [key, { item }] of this.#rows) if (!keyed.has(key) && this.#rows.delete(key)) item.remove();
    for (const [key, person] of keyed) {
      if (!this.#rows.has(key)) this.#rows.set(key, this.#addRow(person));
      this.#rows.get(key)!.show(person);
    }
  }

  #describe(): string {
    const { people, code, client, trouble } = this.session;
    if (!client?.connected) return trouble?.message ?? "Connecting to the hall…";
    const open = people.filter((person) => person.room !== null && this.session.shows(person)).length;
    return [
      code === null ? "A public hall." : `Private hall ${code}${client.isMaker ? ", which you made" : ""}.`,
      people.length > 1 ? `${people.length} people are here.` : "Nobody else is here.",
      open > 0 && `Games open to join: ${open}.`,
    ].filter(Boolean).join(" ");
  }

  #activity({ cabinet, room, live, away }: Person): string {
    const doing = room !== null ? "waits for players at" : live ? "plays" : "is at";
    return `${cabinet ? `${doing} ${titleOf(this.parts, cabinet)}` : "is walking"}${away ? " (away)" : ""}`;
  }

  #addRow(person: Person): Row {
    const { session, actions, parts: { dialogs } } = this;
    const dot = element("i", {});
    const name = element("b", {});
    const activity = element("span", {});
    const join = Object.assign(button("Join", () => actions.join(person)), { hidden: true });
    const hide = button("", () => session.setHidden(person, !session.hides(person)));
    const remove = button("Remove", () =>
      dialogs.confirm({
        text: `Remove ${name.textContent} from this hall? They cannot come back while it is open.`,
        yes: "Remove",
        no: "Let them stay",
        onYes: () => session.client?.remove(person),
      }));
    const item = element("li", {}, dot, element("p", {}, name, activity), join, hide, remove);
    const isOwn = person.id === session.client?.you;
    if (isOwn) this.#list.prepend(item);
    else this.#list.append(item);
    const show = (now: Person): void => {
      person = now;
      const hidden = session.hides(person);
      dot.style.background = VISITOR_COLOURS[person.colour % VISITOR_COLOURS.length].colour;
      // Initials may be why someone was hidden.
      setText(name, hidden ? `Visitor ${person.id + 1}` : person.initials);
      setText(activity, isOwn ? " (you)" : hidden ? " is hidden" : ` ${this.#activity(person)}`);
      setText(hide, hidden ? "Show" : "Hide");
      for (const control of [join, hide, remove]) {
        control.ariaLabel = `${control.textContent} ${name.textContent}`;
      }
      const isOpen = person.room !== null && session.shows(person);
      // Open games come first in a long list. Moving a line would take the focus from it.
      if (isOpen && join.hidden && !item.contains(document.activeElement)) this.#list.prepend(item);
      join.hidden = !isOpen;
      hide.hidden = isOwn;
      const { client } = session;
      remove.hidden = !client?.isMaker || person.tag === client.crowd.person(client.you!)?.tag;
    };
    return { item, show };
  }
}
