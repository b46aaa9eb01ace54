import { type Context, Hono } from "hono";
import * as v from "valibot";
import { API_LIMITS, MAZE_SORTS, type MazePage } from "../../net/mod.ts";
import { Mazes, type StoredMaze } from "../database/mod.ts";
import { builtInMazeId } from "./board_names.ts";
import { checkTitle, readInitials } from "./initials.ts";
import type { ApiServices } from "./referee.ts";
import { Refusal } from "./refusal.ts";
import { bearerOf, readBody, readPlayer, readQueryNumber, ReplayTextSchema } from "./requests.ts";

const PublishBodySchema = v.object({ token: v.string(), initials: v.string(), replay: ReplayTextSchema });
const PlayBodySchema = v.object({ token: v.string() });

const PAGE_MAZES = 50;

function askerOf(context: Context): string | undefined {
  const token = bearerOf(context);
  return token === undefined ? undefined : readPlayer(token);
}

/** The routes that publish, list and withdraw mazes. */
export function mazeRoutes({ database, verifier, now, catalogue }: ApiServices): Hono {
  const mazes = new Mazes(database);
  const named = async (id: string): Promise<StoredMaze> => {
    const stored = await catalogue.find(id);
    if (!stored) throw new Refusal("unknownMaze", "There is no such maze. It may have been removed.");
    return stored;
  };
  return new Hono()
    .post("/mazes", async (context) => {
      const body = await readBody(context, PublishBodySchema);
      const maker = { player: readPlayer(body.token), initials: readInitials(body.initials) };
      const maze = (await verifier.verify({ replay: body.replay, expected: { game: "classic" } })).maze!;
      checkTitle(maze.name);
      if (builtInMazeId(maze.source)) {
        throw new Refusal("repeated", "This maze comes with the game. Change it first.");
      }
      const { stored, isNew } = await mazes.add({ ...maker, maze, at: now() });
      return context.json(await catalogue.listing(stored, maker.player), isNew ? 201 : 200);
    })
    .get("/mazes", async (context) => {
      const sort = MAZE_SORTS.find((sort) => sort === (context.req.query("sort") ?? "new"));
      if (!sort) throw new Refusal("badRequest", `sort must be ${MAZE_SORTS.join(" or ")}.`);
      const offset = readQueryNumber(context, "offset", { least: 0, most: API_LIMITS.pageOffset, usual: 0 });
      const limit = readQueryNumber(context, "limit", { least: 1, most: PAGE_MAZES, usual: 10 });
      const asker = askerOf(context);
      const listings = [];
      // One at a time, so that a page does not take every connection.
      for (const stored of await mazes.page(sort, offset, limit)) {
        listings.push(await catalogue.listing(stored, asker));
      }
      const total = await mazes.total();
      const end = offset + limit;
      const next = end < total && end <= API_LIMITS.pageOffset ? end : null;
      return context.json({ sort, total, mazes: listings, next } satisfies MazePage);
    })
    .get("/mazes/:id", async (context) => {
      return context.json(await catalogue.listing(await named(context.req.param("id")), askerOf(context)));
    })
    .post("/mazes/:id/plays", async (context) => {
      const player = readPlayer((await readBody(context, PlayBodySchema)).token);
      await mazes.addPlayer((await named(context.req.param("id"))).id, player);
      return context.json({});
    })
    .delete("/mazes/:id", async (context) => {
      const asker = readPlayer(bearerOf(context));
      const { id, player } = await named(context.req.param("id"));
      if (player !== asker) throw new Refusal("borrowed", "Only its maker can withdraw a maze.");
      await mazes.remove(id);
      return context.json({});
    });
}
