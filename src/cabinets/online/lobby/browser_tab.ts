import type { ClientHost, Transport, TransportEvents } from "../../../net/mod.ts";

/** What the online cabinet needs of the browser tab that it runs in. */
export interface Network extends Omit<ClientHost, "dial"> {
  /** The page's address. */
  readonly pageUrl: string;
  /** The addresses at which other computers reach the server, between spaces. Null on a static host. */
  readonly shared: string | null;
  /** Opens a WebSocket. The events must come later, never during this call. */
  dial(address: string, events: TransportEvents): Transport;
  /** A text that this tab has kept, also from before a reload. */
  recall(name: string): string | null;
  /** Keeps a text for this tab alone, or forgets it. */
  keep(name: string, text: string | null): void;
  /** A text that any tab of this browser has kept, also one that has been closed. */
  recallInBrowser(name: string): string | null;
  /** Keeps a text for every tab of this browser. */
  keepInBrowser(name: string, text: string): void;
  /** Whether a dialog covers the cabinet's screen. */
  hasDialog(): boolean;
  /** Sets the room that a reload returns to. */
  bookmark(code: string | null): void;
}
