// Wires the hall into the page. It is loaded after the first frame.
import { currentTab } from "../../cabinets/lobby/mod.ts";
import { parseRoomCode, ScreenWriter } from "../../net/mod.ts";
import { notify } from "../menus/notices.ts";
import { PageHall } from "./page_hall.ts";
import type { HallParts, HallPresence } from "./presence.ts";
import { Profile } from "./profile.ts";
import { VisitorsView } from "./visitors.ts";

/** Joins the hall that the address asks for, or a public one. Gives null on a static host. */
function joinHall(parts: HallParts, profile: Profile): PageHall | null {
  const tab = currentTab();
  const asked = new URLSearchParams(location.search).get("hall");
  const code = parseRoomCode(asked ?? "");
  if (tab.serverAddresses === null) {
    if (asked !== null) notify("This site has no game server, so it has no halls.");
    return null;
  }
  const hall = new PageHall(parts, tab, profile, code);
  if (asked !== null && code === null) {
    // Whoever asked for a private hall must not find themselves among strangers.
    hall.stayAlone();
    notify(
      "That is not a hall's link, so you are visiting alone. A code is four to eight letters or digits.",
    );
  }
  return hall;
}

/** Opens the hall, and gives what to call in each frame. */
export function openHall(parts: HallParts): (seconds: number) => void {
  const hall = joinHall(parts, new Profile(parts.hosts.records, parts.hosts.trophies));
  const presence: HallPresence = hall ?? { visitors: [], ownScreen: new ScreenWriter(), screen: () => null };
  const view = new VisitorsView(presence, parts);
  return (seconds) => {
    hall?.update();
    view.update(seconds);
  };
}
