import { Hono } from "hono";
import * as v from "valibot";
import { API_LIMITS, type BoardPage, orderOf } from "../../net/mod.ts";
import { Boards, Players, Scores } from "../database/mod.ts";
import { findBoard } from "./board_names.ts";
import { readInitials } from "./initials.ts";
import { type ApiServices, Referee } from "./referee.ts";
import { Refusal } from "./refusal.ts";
import { bearerOf, isId, readBody, readPlayer, readQueryNumber, ReplayTextSchema } from "./requests.ts";

const RunBodySchema = v.object({ board: v.string(), token: v.string() });
const ScoreBodySchema = v.object({
  run: v.string(),
  token: v.string(),
  initials: v.string(),
  replay: ReplayTextSchema,
});

/** The routes of runs, scores, boards and replays, and the one that deletes all of a player's. */
export function scoreRoutes(services: ApiServices): Hono {
  const referee = new Referee(services);
  const scores = new Scores(services.database);
  const boards = new Boards(services.database);
  return new Hono()
    .post("/runs", async (context) => {
      const { board, token } = await readBody(context, RunBodySchema);
      return context.json(await referee.issue(board, readPlayer(token)), 201);
    })
    .post("/scores", async (context) => {
      const { run, token, initials, replay } = await readBody(context, ScoreBodySchema);
      const submission = { run, player: readPlayer(token), initials: readInitials(initials), replay };
      const { receipt, isNew } = await referee.submit(submission);
      await services.catalogue.notePlayer(receipt.board, submission.player);
      return context.json(receipt, isNew ? 201 : 200);
    })
    .get("/boards/:board", async (context) => {
      const offset = readQueryNumber(context, "offset", { least: 0, most: API_LIMITS.pageOffset, usual: 0 });
      const limit = readQueryNumber(context, "limit", { least: 1, most: API_LIMITS.pageEntries, usual: 10 });
      const token = bearerOf(context);
      const player = token === undefined ? undefined : readPlayer(token);
      const { name: board } = await findBoard(context.req.param("board"), services.now(), services.findMaze);
      const total = await boards.total(board);
      const end = offset + limit;
      const page: BoardPage = {
        board,
        order: orderOf(board),
        total,
        entries: await boards.page(board, offset, limit, player),
        next: end < total && end <= API_LIMITS.pageOffset ? end : null,
        you: player ? await boards.standing(board, player) : null,
      };
      return context.json(page);
    })
    .get("/replays/:id", async (context) => {
      const id = context.req.param("id");
      const replay = isId(id) && await scores.replay(id);
      if (!replay) {
        throw new Refusal("unknownReplay", "There is no such replay. It may have been deleted, or expired.");
      }
      return context.body(replay, 200, { "Content-Type": "application/json" });
    })
    .delete("/player", async (context) => {
      const player = readPlayer(bearerOf(context));
      return context.json({ deleted: await new Players(services.database).remove(player) });
    });
}
