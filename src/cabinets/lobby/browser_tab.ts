import {
  type ClientHost,
  DEFAULT_GAME,
  roomQuery,
  SERVER_META,
  type Transport,
  type TransportEvents,
} from "../../net/mod.ts";

const TAB_KEY_PREFIX = "waka-arcade/online/";
/** Outside the record store's prefix, so that seat tokens are never exported with the player's data. */
const BROWSER_KEY_PREFIX = "waka-arcade-online/v1/";

/** Texts kept by name. */
export interface TextStorage {
  get(name: string): string | null;
  /** Null removes the text. */
  set(name: string, text: string | null): void;
}

/** What online play needs of the browser tab that it runs in. */
export interface BrowserTab extends Omit<ClientHost, "dial"> {
  readonly pageUrl: string;
  /** The addresses at which other computers reach the server, between spaces. Null on a static host. */
  readonly serverAddresses: string | null;
  /** This tab's own. It survives a reload. */
  readonly tabStorage: TextStorage;
  /** Shared by all tabs. It survives their closing. */
  readonly browserStorage: TextStorage;
  /** Opens a WebSocket. The events must come later, never during this call. */
  dial(address: string, events: TransportEvents): Transport;
  /** Whether a dialog covers the cabinet's screen. */
  hasDialog(): boolean;
  /** Sets the room that a reload returns to. Null clears it, unless it is of another game. */
  bookmark(game: string, code: string | null): void;
}

/** The tab that this code is running in. */
export function currentTab(): BrowserTab {
  return {
    pageUrl: location.origin + location.pathname,
    serverAddresses: document.querySelector<HTMLMetaElement>(`meta[name="${SERVER_META}"]`)?.content ?? null,
    tabStorage: textStorage(() => sessionStorage, TAB_KEY_PREFIX),
    browserStorage: textStorage(() => localStorage, BROWSER_KEY_PREFIX),
    now: () => performance.now(),
    // Seat tokens are made of these, so they must not be guessable.
    fraction: () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32,
    hasDialog: () => document.querySelector("dialog[open]") !== null,
    dial,
    bookmark,
  };
}

/** Where storage is blocked, a reload loses the seat, and nothing else changes. */
function textStorage(open: () => Storage, prefix: string): TextStorage {
  function unlessBlocked<T>(use: (storage: Storage) => T): T | null {
    try {
      return use(open());
    } catch {
      return null;
    }
  }
  return {
    get: (name) => unlessBlocked((storage) => storage.getItem(prefix + name)),
    set: (name, text) =>
      unlessBlocked((storage) =>
        text === null ? storage.removeItem(prefix + name) : storage.setItem(prefix + name, text)
      ),
  };
}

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

function bookmark(game: string, code: string | null): void {
  const url = new URL(location.href);
  if (code === null && (url.searchParams.get("game")?.toLowerCase() ?? DEFAULT_GAME) !== game) return;
  // One parameter at a time, since writing the whole query out again would turn `?flat` into `?flat=`.
  const others = url.search.slice(1).split("&").filter((part) => !/^(room|game)(=|$)/.test(part));
  url.search = [...others, code !== null && roomQuery(code, game)].filter(Boolean).join("&");
  history.replaceState(null, "", url);
}
