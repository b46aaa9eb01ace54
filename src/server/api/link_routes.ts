import { Hono } from "hono";
import * as v from "valibot";
import { NamedMazeSchema, parseWith, sharedMaze } from "../../core/waka/mod.ts";
import { API_LIMITS, DAY_MS, type LinkTarget, type ShortLink } from "../../net/mod.ts";
import { Links, Scores } from "../database/mod.ts";
import { checkTitle } from "./initials.ts";
import type { ApiServices } from "./referee.ts";
import { Refusal } from "./refusal.ts";
import { isId, readBody, readPlayer, ReplayTextSchema } from "./requests.ts";

const LinkBodySchema = v.object({
  token: v.string(),
  maze: v.optional(v.unknown()),
  replay: v.optional(ReplayTextSchema),
});

/** What is stored is written afresh, so that it holds nothing that was not checked. */
function mazeContent(data: unknown): string {
  const maze = parseWith(NamedMazeSchema, data);
  if (!maze) throw new Refusal("altered", "This is not a maze that can be played.");
  checkTitle(maze.name);
  return JSON.stringify(sharedMaze(maze));
}

/** The routes that make and open short links. */
export function linkRoutes({ database, now, catalogue, verifier }: ApiServices): Hono {
  const links = new Links(database);
  const scores = new Scores(database);

  async function replayContent(text: string): Promise<string> {
    const { name, replay } = await verifier.read(text);
    checkTitle(name);
    return replay;
  }

  async function targetOf(id: string): Promise<LinkTarget | null> {
    const link = await links.find(id, now());
    if (link?.kind === "maze") return { kind: "maze", maze: JSON.parse(link.content), published: null };
    const replay = link?.content ?? await scores.replay(id);
    if (replay) return { kind: "replay", replay: JSON.parse(replay) };
    const stored = await catalogue.find(id);
    return stored ? { kind: "maze", maze: stored.maze, published: id } : null;
  }

  return new Hono()
    .post("/links", async (context) => {
      const { token, maze, replay } = await readBody(context, LinkBodySchema);
      const maker = { player: readPlayer(token), at: now() };
      if ((maze === undefined) === (replay === undefined)) {
        throw new Refusal("badRequest", 'The body needs either "maze" or "replay".');
      }
      const link = replay === undefined
        ? { kind: "maze", content: mazeContent(maze), expires: null } as const
        : {
          kind: "replay",
          content: await replayContent(replay),
          expires: maker.at + API_LIMITS.unrankedDays * DAY_MS,
        } as const;
      const { id, isNew } = await links.add({ ...maker, ...link });
      return context.json({ id, expires: link.expires } satisfies ShortLink, isNew ? 201 : 200);
    })
    .get("/links/:id", async (context) => {
      const id = context.req.param("id");
      const target = isId(id) && await targetOf(id);
      if (target) return context.json(target);
      const days = API_LIMITS.unrankedDays;
      throw new Refusal(
        "unknownLink",
        `This link leads nowhere. It may be mistyped or deleted, or have expired: a replay's lasts ${days} days.`,
      );
    });
}
