import { byId, element } from "./dom.ts";

const NOTICE_MS = 8000;
const MOST_NOTICES = 3;

/** Shows a short message for a few seconds. */
export function notify(message: string): void {
  const list = byId("notices");
  const others = [...list.children].filter(({ textContent }) => textContent !== message);
  const notice = element("p", {}, message);
  list.replaceChildren(...others.slice(1 - MOST_NOTICES), notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/** Shows what is wrong with a file or link, beside the game, until it is closed. No problems hides it. */
export function showProblems(title: string, problems: readonly string[]): void {
  const panel = byId("problems");
  byId("problems-title").textContent = title;
  byId("problems-list").replaceChildren(...problems.map((problem) => element("pre", {}, problem)));
  byId("problems-close").onclick = () => panel.hidden = true;
  panel.hidden = problems.length === 0;
}
