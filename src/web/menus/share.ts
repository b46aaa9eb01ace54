import type { Shareable } from "../../engine/cabinet/mod.ts";
import { byId, download, element } from "./dom.ts";

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard API.
    return document.execCommand("copy");
  }
}

/** Fills the share dialog with an offer. */
export function fillShare({ title, note, link, files }: Shareable): void {
  const field = byId<HTMLInputElement>("share-link");
  byId("share-title").textContent = title;
  byId("share-note").textContent = note;
  byId("share-status").textContent = "";
  byId("share-row").hidden = link === undefined;
  field.value = new URL(link ?? "", location.origin + location.pathname).href;
  byId("share-copy").onclick = async () => {
    byId("share-status").textContent = await copy(field)
      ? "Copied."
      : "Select the link and copy it yourself.";
  };
  byId("share-files").replaceChildren(
    ...files.map(({ name, text }) =>
      element("button", { type: "button", onclick: () => download(name, text) }, `Save ${name}`)
    ),
  );
}
