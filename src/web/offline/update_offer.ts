import { byId } from "../menus/dom.ts";

/** Whether the page's `data-` attributes show no game, result, drawing or room that a reload would disturb. */
export function isBetweenGames({ held, pigState, editor, room }: DOMStringMap): boolean {
  if (room !== undefined) return false;
  return held === "title" || pigState === "title" || pigState === "attract" || editor === "attract";
}

/** Offers a reload whenever the player is between games, until they put it off. The menu offers it from then on too. */
export function offerUpdate(): void {
  if (!byId("menu-update").hidden) return;
  const show = (): void => void (byId("update").hidden = !isBetweenGames(document.body.dataset));
  const observer = new MutationObserver(show);
  observer.observe(document.body, { attributes: true });
  show();
  byId("menu-update").hidden = false;
  byId("menu-update").onclick = byId("update-now").onclick = () => location.reload();
  byId("update-later").onclick = () => {
    observer.disconnect();
    byId("update").hidden = true;
  };
}
