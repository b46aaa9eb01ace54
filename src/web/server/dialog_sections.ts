// What a server adds to the page's dialogs.
import type { ServerClient } from "../../cabinets/maze/mod.ts";
import type { Shareable } from "../../engine/cabinet/mod.ts";
import type { Dialogs } from "../menus/dialogs.ts";
import { byId, element } from "../menus/dom.ts";
import { contentOf, makeShortLink } from "./short_links.ts";

const ABOUT =
  "Published games show your initials, score and replay to everyone on this server. There is no " +
  "account: a secret token in this browser marks what is yours. A file of your data carries it, so keep that to yourself.";

/** Offers to swap the share dialog's link for a short one. Nothing is sent until the button is pressed. */
export function offerShortLink(client: ServerClient, { link = "", text }: Shareable): void {
  const content = client.present ? contentOf(link) : null;
  if (!content) return;
  const button = element("button", { type: "button" }, "Store on the server, for a short link");
  let waiting = false;
  button.onclick = async () => {
    if (waiting) return;
    waiting = true;
    const { link, status } = await makeShortLink(client, content, location.href);
    waiting = false;
    // The dialog may hold another offer by now.
    if (!button.isConnected) return;
    byId("share-status").textContent = status;
    if (link === null) return;
    byId<HTMLInputElement>("share-link").value = text ? `${text} ${link}` : link;
    byId("share-note").textContent =
      "The server holds what this link opens. Only those who have the link can find it.";
    byId("share-copy").focus();
    button.remove();
  };
  byId("share-files").prepend(button);
}

function describe({ player, outbox }: ServerClient): string {
  const waiting = outbox.unsettled.length;
  return [
    player.initials && `You last published as ${player.initials}.`,
    waiting > 0 && `Games not yet sent: ${waiting}.`,
    player.publishers > 1 &&
    "An import has brought another token. You play under the oldest, and deleting covers them all.",
  ].filter(Boolean).join(" ");
}

/** Adds the choice to publish, and the way to delete, to the options. It gives what brings them up to date. */
export function addServerOptions(client: ServerClient, dialogs: Dialogs): () => void {
  const agreed = element("input", { type: "checkbox" });
  const standing = element("p", {});
  const status = element("p", { role: "status" });
  const remove = element("button", { type: "button" }, "Delete all that I have published…");
  agreed.oninput = () => client.player.choose({ agreed: agreed.checked });
  const deleteAll = async (): Promise<void> => {
    dialogs.open("options");
    remove.focus();
    status.textContent = "Deleting…";
    const failure = await client.deleteAll();
    status.textContent = failure
      ? `It has not been deleted. ${failure.message} Publishing is off; try again later.`
      : "The server has deleted all that was yours.";
  };
  remove.onclick = () =>
    dialogs.confirm({
      text: "Delete your scores, replays, mazes and short links from the server, for good? " +
        "What is in this browser stays.",
      yes: "Delete it all",
      no: "Keep it",
      onYes: () => void deleteAll(),
    });
  const section = element(
    "div",
    { id: "server-options" },
    element("h3", {}, "This server"),
    element("p", {}, ABOUT),
    element("label", {}, "Publish my ranked games ", agreed),
    standing,
    status,
    element("p", {}, remove),
  );
  byId("options").append(section);
  return () => {
    section.hidden = !client.present;
    agreed.checked = client.player.agreed === true;
    standing.textContent = describe(client);
  };
}
