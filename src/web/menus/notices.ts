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

/** Shows what is wrong with a file or link, beside the game, until it is closed. No problems hides it. */
export function showProblems(title: string, problems: readonly string[]): void {
  const panel = byId("problems");
  byId("problems-title").textContent = title;
  byId("problems-list").replaceChildren(...problems.map((problem) => element("pre", {}, problem)));
  byId("problems-close").onclick = () => panel.hidden = true;
  panel.hidden = problems.length === 0;
}

/** The values of `data-held` under which nothing moves, or is about to. */
const AT_REST = ["title", "paused"];
const IN_DIALOG = "position: static; width: auto; max-width: none; max-height: none; margin-top: 16px";

/** The panel that says what is wrong with a file or link. It gives way to a game that starts or resumes. */
export class ProblemPanel {
  readonly #element = byId("problems");
  readonly #home = this.#element.parentElement!;

  constructor() {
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
    this.#element.style.cssText = header ? IN_DIALOG : "";
    showProblems(printable(title), problems.map(printableLines));
    header?.scrollIntoView({ block: "nearest" });
  }

  /** Puts the panel away. */
  hide(): void {
    this.#element.hidden = true;
  }
}
