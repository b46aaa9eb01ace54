import type { OpenedContent, ServerClient } from "../../cabinets/maze/mod.ts";
import {
  type AnyReplay,
  decodeAnyReplayFile,
  decodeAnyReplayLink,
  decodeMaze,
  encodeReplayFile,
  NamedMazeSchema,
  parseWith,
} from "../../core/waka/mod.ts";
import { type LinkTarget, type ShortLink, shortLink, shortLinkId } from "../../net/mod.ts";

/** What a short link holds, or why it cannot be opened. */
export async function resolveShortLink(
  client: ServerClient,
  hash: string,
): Promise<OpenedContent<AnyReplay> | string> {
  const id = shortLinkId(hash);
  if (!id) return "This short link is damaged or cut short.";
  if (!client.present) return "A short link works only on the server that made it. This site has no server.";
  const answer = await client.context.api.get<LinkTarget>(`links/${id}`);
  if (!answer.ok) return answer.retryMs === null ? answer.message : `${answer.message} Reload to try again.`;
  const target = answer.value;
  if (target.kind === "replay") {
    const replay = decodeAnyReplayFile(JSON.stringify(target.replay));
    return replay.ok ? { replay: replay.value } : replay.error;
  }
  const maze = target.published
    ? client.mazes.read(target.published, target.maze)
    : parseWith(NamedMazeSchema, target.maze);
  return maze ? { maze, start: false } : "This maze comes from a newer version. Reload to update.";
}

/** What a link that holds its content would send to the server, or null for any other link. */
export function contentOf(link: string): object | null {
  const [, kind, text] = link.match(/^#(maze|replay)=(.*)/s) ?? [];
  if (kind === "maze") {
    const maze = decodeMaze(text);
    return maze.ok ? { maze: maze.value } : null;
  }
  const replay = kind ? decodeAnyReplayLink(text) : null;
  return replay?.ok ? { replay: encodeReplayFile(replay.value) } : null;
}

/** Stores a link's content on the server. It gives the short link if that worked, and a sentence either way. */
export async function makeShortLink(
  { context, player }: ServerClient,
  content: object,
  pageUrl: string,
): Promise<{ link: string | null; status: string }> {
  const { token } = player;
  const answer = await context.api.post<ShortLink>("links", { ...content, token });
  if (!answer.ok) return { link: null, status: `${answer.message} The long link works without it.` };
  player.notePublished(token);
  const { id, expires } = answer.value;
  const until = expires === null
    ? ""
    : ` until ${new Date(expires).toLocaleDateString("en", { dateStyle: "long" })}`;
  return { link: shortLink(pageUrl, id), status: `The short link works on this server${until}.` };
}
