import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { CabinetGame } from "../../engine/scenes/mod.ts";
import { SERVER_META, type Transport, type TransportEvents } from "../../net/mod.ts";
import { OnlineGame } from "./game.ts";
import type { Network } from "./lobby/browser_tab.ts";

const PULSE_MS = 1000;
const KEY_PREFIX = "waka-arcade/online/";
/** Outside the store's prefix, so that the secrets of seats are never exported with the player's data. */
const BROWSER_KEY_PREFIX = "waka-arcade-online/v1/";

function dial(address: string, events: TransportEvents): Transport {
  const socket = new WebSocket(address);
  socket.onopen = events.open;
  socket.onmessage = ({ data }) => events.text(`${data}`);
  socket.onclose = events.close;
  // The browser logs an error for a message sent to a socket that is closing.
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close: () => socket.close(),
  };
}

/** Reads a storage, or changes it. Where it is blocked, a new page loses the seat, and nothing else changes. */
function unlessBlocked<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

/** Rewrites `?room=` alone, and leaves the rest of the address as it was written. */
function bookmark(code: string | null): void {
  const others = location.search.slice(1).split("&").filter((part) => !/^(room(=|$)|$)/.test(part));
  const query = [...others, ...code === null ? [] : [`room=${code}`]].join("&");
  history.replaceState(null, "", location.pathname + (query && `?${query}`) + location.hash);
}

/** The online cabinet, wired to this tab. */
export function onlineGame(host: CabinetHost): CabinetGame {
  const network: Network = {
    pageUrl: location.origin + location.pathname,
    shared: document.querySelector<HTMLMetaElement>(`meta[name="${SERVER_META}"]`)?.content ?? null,
    dial,
    now: () => performance.now(),
    // Seat tokens are made of these, so they must not be guessable.
    fraction: () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32,
    recall: (name) => unlessBlocked(() => sessionStorage.getItem(KEY_PREFIX + name)),
    keep: (name, text) =>
      unlessBlocked(() =>
        text === null
          ? sessionStorage.removeItem(KEY_PREFIX + name)
          : sessionStorage.setItem(KEY_PREFIX + name, text)
      ),
    recallInBrowser: (name) => unlessBlocked(() => localStorage.getItem(BROWSER_KEY_PREFIX + name)),
    keepInBrowser: (name, text) => unlessBlocked(() => localStorage.setItem(BROWSER_KEY_PREFIX + name, text)),
    hasDialog: () => document.querySelector("dialog[open]") !== null,
    bookmark,
  };
  const machine = new OnlineGame(host, network, new URLSearchParams(location.search).get("room"));
  // A link may be opened in a tab that is hidden from the start.
  machine.setHidden(document.hidden);
  setInterval(() => document.hidden && machine.pulse(), PULSE_MS);
  return machine;
}
