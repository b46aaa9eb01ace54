import { DEFAULT_GAME } from "./messages.ts";

/** The name of the meta tag with which a server marks its page. Its content lists its shared addresses. */
export const SERVER_META = "waka-server";

// No vowels, so a code spells no word, and nothing that reads as another character.
const CODE_ALPHABET = "BCDFGHJKMNPQRTVWXY34679";
const NEW_CODE_LENGTH = 5;

/** A room code in its one spelling, or null unless the text is four to eight letters or digits. */
export function parseRoomCode(text: string): string | null {
  const code = text.trim();
  return /^[a-z0-9]{4,8}$/i.test(code) ? code.toUpperCase() : null;
}

/** The room's code in a text that holds an invitation link, if it does. */
export function codeInLink(text: string): string | null {
  return parseRoomCode(text.match(/[?&]room=(\w+)/i)?.[1] ?? "");
}

/** Invents a code. `fraction` gives random numbers in [0, 1). */
export function newRoomCode(fraction: () => number): string {
  const letter = (): string => CODE_ALPHABET[Math.floor(fraction() * CODE_ALPHABET.length)];
  return Array.from({ length: NEW_CODE_LENGTH }, letter).join("");
}

/** Invents a seat's secret. `fraction` must not be guessable. */
export function newToken(fraction: () => number): string {
  return Array.from({ length: 26 }, () => Math.floor(fraction() * 32).toString(32)).join("");
}

/** Whether a URL's host name means "this computer", and so is useless in an invitation. */
export function isLocalHost(hostname: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(hostname);
}

/** The address of a room's WebSocket, beside the page at `pageUrl`. The code must be in capitals. */
export function socketAddress(pageUrl: string, code: string): string {
  return new URL(`rooms/${code}`, pageUrl).href.replace(/^http/, "ws");
}

/** The part of a page's address that leads to a room. It names any game but the default one. */
export function roomQuery(code: string, game: string = DEFAULT_GAME): string {
  return `room=${encodeURIComponent(code)}${game === DEFAULT_GAME ? "" : `&game=${game}`}`;
}

/** The addresses at which another computer may reach the server. `shared` is the content of the `SERVER_META` tag. */
export function invitationBases(pageUrl: string, shared: string): string[] {
  return isLocalHost(new URL(pageUrl).hostname) ? shared.split(" ").filter(Boolean) : [pageUrl];
}

/** The links that invite another computer to a room: one for each of `invitationBases`. */
export function invitationLinks(pageUrl: string, shared: string, code: string, game?: string): string[] {
  return invitationBases(pageUrl, shared).map((base) => new URL(`?${roomQuery(code, game)}`, base).href);
}
