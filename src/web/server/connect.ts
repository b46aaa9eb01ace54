// Wires the server's client into the page. It is loaded after the first frame.
import { ApiClient, type FeaturesPage, ServerClient, ServerFeatures } from "../../cabinets/maze/mod.ts";
import { type AnyReplay, isRunReplay } from "../../core/waka/mod.ts";
import { SERVER_META } from "../../net/mod.ts";
import type { Cabinet } from "../cabinet.ts";
import type { CabinetHosts } from "../cabinet_hosts.ts";
import type { ContentOpener } from "../content_opener.ts";
import type { FrameRenderer } from "../frame_renderer.ts";
import type { Dialogs } from "../menus/dialogs.ts";
import { notify } from "../menus/notices.ts";
import type { Navigation } from "../navigation.ts";
import { addServerOptions, offerShortLink } from "./dialog_sections.ts";
import { resolveShortLink } from "./short_links.ts";
import { splitBoard } from "./split_board.ts";
import { WallBoards } from "./wall.ts";

const POLL_MS = 1000;

/** The parts of the page that the server's client works with. */
export interface ServerParts {
  readonly hosts: CabinetHosts;
  readonly cabinets: readonly Cabinet[];
  readonly navigation: Navigation;
  readonly frameRenderer: FrameRenderer;
  readonly dialogs: Dialogs;
  readonly opener: ContentOpener;
  /** Whether the page's address sets the seed of every game. */
  readonly fixedSeed: boolean;
}

/** Takes a board's replays to the cabinets that play them. */
function replayOpener(navigation: Navigation): Pick<FeaturesPage, "watch" | "race"> {
  const goTo = async (id: string, then: () => void): Promise<void> => {
    if (navigation.cabinet.id !== id) await navigation.stepUp(id, true);
    then();
    navigation.cabinet.stale = true;
    navigation.invalidate();
  };
  const open = (replay: AnyReplay, content: object): void =>
    void goTo(
      isRunReplay(replay) ? "marathon" : "waka",
      () => navigation.cabinet.withGame((game) => game.open?.(content)),
    );
  return {
    watch(replay, then) {
      const { id } = navigation.cabinet;
      open(replay, { replay, onClose: () => goTo(id, then) });
    },
    race: (race) => open(race.race, race),
  };
}

/** Tells of a featured maze that is new to this browser, and puts it on Waka Waka's title if that is idle. */
function offerFeatured({ featured, mazes }: ServerClient, { cabinets, opener }: ServerParts): void {
  if (!featured || !mazes.remember(featured)) return;
  notify(`Your host has featured the maze "${featured.name}". It comes first in every maze picker.`);
  cabinets.find(({ id }) => id === "waka")?.withGame((game) => {
    const idle = game.dataset().held === "title" && !opener.hasOpened;
    if (idle) game.open?.({ maze: featured, start: false });
  });
}

/** Finds out whether the site has a server, and if so gives the cabinets, the wall and the dialogs its features. */
export async function connectServer(parts: ServerParts): Promise<void> {
  const { hosts, cabinets, navigation, frameRenderer, dialogs, opener, fixedSeed } = parts;
  const changed = (): void => {
    hosts.server = client.present ? features : undefined;
    for (const cabinet of cabinets) cabinet.stale = true;
    updateOptions();
  };
  const { records, uniqueId } = hosts;
  const api = new ApiClient((address, init) => fetch(address, init));
  const sentByServer = document.querySelector(`meta[name="${SERVER_META}"]`) !== null;
  const client = new ServerClient({ api, records, uniqueId, now: Date.now, notify, changed }, sentByServer);
  const features = new ServerFeatures(client, { ...replayOpener(navigation), fixedSeed });
  const updateOptions = addServerOptions(client, dialogs);
  const wall = new WallBoards(
    client,
    (column) => frameRenderer.room.paintScoresWith(column && splitBoard(column)),
  );
  const poll = async (): Promise<void> => {
    await client.poll();
    offerFeatured(client, parts);
    if (client.present && navigation.walking && !frameRenderer.flat && !document.hidden) wall.update();
  };
  dialogs.onShare = (offer) => offerShortLink(client, offer);
  changed();
  await client.poll();
  // Before the featured maze is offered, which must not take the place of a link's.
  await opener.followShortLinks((hash) => resolveShortLink(client, hash));
  setInterval(poll, POLL_MS);
  await poll();
}
