import { byId, element } from "./dom.ts";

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
