import { TROPHY_IDS, type TrophyId } from "../../core/shared/mod.ts";
import type { EarnedTrophy, TrophyRecords } from "../../engine/storage/mod.ts";
import type { Prizes } from "../../room/mod.ts";
import { byId, element } from "../menus/dom.ts";

function svgElement(tag: string, attributes: Record<string, string>, ...children: Node[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** The trophy from the front: in its colours, or as an outline. */
function icon({ TROPHY_MODELS, silhouetteOf }: typeof Prizes, id: TrophyId, earned: boolean): SVGElement {
  const parts = TROPHY_MODELS[id];
  const outline = svgElement("path", { d: parts.map(silhouetteOf).join("") });
  const fills = parts.map((part) =>
    svgElement("path", { d: silhouetteOf(part), ...earned && { fill: part.tint } })
  );
  return svgElement("svg", { viewBox: "-16 -31 32 32", "aria-hidden": "true" }, outline, ...fills);
}

function entry(prizes: typeof Prizes, id: TrophyId, earned: EarnedTrophy | null): HTMLLIElement {
  const { name, hint } = prizes.TROPHY_TEXTS[id];
  const status = earned
    ? `Earned ${new Date(earned.time).toLocaleDateString("en", { dateStyle: "medium" })}`
    : "Not earned yet";
  const words = element("p", {}, element("b", {}, name), ` ${hint}. `, element("small", {}, status));
  // A gamepad scrolls a dialog by moving the focus.
  return element(
    "li",
    { className: earned ? "earned" : "", tabIndex: -1 },
    icon(prizes, id, earned !== null),
    words,
  );
}

/** Fills the trophies' dialog. */
export function fillTrophyList(prizes: typeof Prizes, records: TrophyRecords): void {
  const count = TROPHY_IDS.filter((id) => records.get(id)).length;
  byId("trophies-count").textContent = `${count} of ${TROPHY_IDS.length} earned.`;
  byId("trophies-list").replaceChildren(...TROPHY_IDS.map((id) => entry(prizes, id, records.get(id))));
}
