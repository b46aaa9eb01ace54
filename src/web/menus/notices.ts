import { printable, printableLines } from "../../core/shared/mod.ts";
import { byId, element, openDialog } from "./dom.ts";

const NOTICE_MS = 8000;
const MOST_NOTICES = 3;

/** Shows a short message for a few seconds, above any older ones. */
export function notify(message: string): void {
  withdrawNotice(message);
  const list = byId("notices");
  const notice = element("p", {}, message);
  list.prepend(notice);
  list.children[MOST_NOTICES]?.remove();
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/** Takes away a message that is no longer true, if it shows. */
export function withdrawNotice(message: string): void {
  [...byId("notices").children].find(({ textContent }) => textContent === message)?.remove();
}

/** The values of `data-held` under which nothing moves, or is about to. */
const AT_REST = ["title", "paused"];

/** The panel that says what is wrong with a file or link. It gives way to a game that starts or resumes. */
export class ProblemPanel {
  readonly #element = byId("problems");
  readonly #home = this.#element.parentElement!;

  constructor() {
    byId("problems-close").onclick = () => this.hide();
    new MutationObserver(() => {
      const { phase, held } = document.body.dataset;
      if (phase !== undefined && !AT_REST.includes(held ?? "")) this.hide();
    }).observe(document.body, { attributeFilter: ["data-held"] });
  }

  /** Shows problems, which may quote a file and its name. With none, it hides. */
  show(title: string, problems: readonly string[]): void {
    // An open dialog would cover the panel, and make it inert.
    const header = openDialog()?.querySelector("header");
    if (header) header.after(this.#element);
    else this.#home.append(this.#element);
    byId("problems-title").textContent = printable(title);
    byId("problems-list").replaceChildren(
      ...problems.map((text) => element("pre", {}, printableLines(text))),
    );
    this.#element.hidden = problems.length === 0;
    header?.scrollIntoView({ block: "nearest" });
  }

  /** Puts the panel away. */
  hide(): void {
    this.#element.hidden = true;
  }
}
