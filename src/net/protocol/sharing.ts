// The part of the HTTP API that shares mazes and replays. Mazes and replays are `unknown` here, as this layer knows no game.

/** The orders in which published mazes can be listed: the newest first, or those with the most players. */
export const MAZE_SORTS = ["new", "played"] as const;

/** An order in which published mazes can be listed. */
export type MazeSort = (typeof MAZE_SORTS)[number];

/** The maze that a host has chosen for everyone. */
export interface FeaturedMaze {
  readonly id: string;
  /** The board of its fastest clears. */
  readonly board: string;
  readonly title: string;
  /** Its name and source, as in a maze link. */
  readonly maze: unknown;
}

/** A published maze, and how people have fared on it. */
export interface MazeListing extends FeaturedMaze {
  /** Its maker's initials. The featured maze has none. */
  readonly initials: string;
  /** When it was published, in milliseconds since 1970. */
  readonly at: number;
  /** How many people have played it. */
  readonly players: number;
  /** How many of them have cleared it. */
  readonly cleared: number;
  /** `cleared` over `players`, or null until someone has played. */
  readonly clearRate: number | null;
  /** The first entry of its board. */
  readonly record: { readonly id: string; readonly initials: string; readonly ticks: number } | null;
  /** Whether the player who asks made it. */
  readonly mine: boolean;
}

/** The answer of `GET mazes`. */
export interface MazePage {
  readonly sort: MazeSort;
  readonly total: number;
  readonly mazes: readonly MazeListing[];
  /** The offset of the next page, if there is one. */
  readonly next: number | null;
}

/** The answer of `POST links`. */
export interface ShortLink {
  readonly id: string;
  /** When it stops working, or null if it never does. */
  readonly expires: number | null;
}

/** The answer of `GET links/ID`. `published` is the maze's id, if it has a listing. */
export type LinkTarget =
  | { readonly kind: "maze"; readonly maze: unknown; readonly published: string | null }
  | { readonly kind: "replay"; readonly replay: unknown };

/** The short link to a link's, a published maze's or a score's id. As a fragment, it works under any path. */
export function shortLink(pageUrl: string, id: string): string {
  return new URL(`./#s=${id}`, pageUrl).href;
}

/** The id in a short link's fragment, or null for any other fragment. Punctuation copied along is ignored. */
export function shortLinkId(hash: string): string | null {
  return hash.match(/^#s=([\w-]{1,64})/)?.[1] ?? null;
}
