import type { ColumnDefinitionBuilder } from "kysely";
import type { Migration } from "kysely/migration";

/** A published maze. */
export interface MazeRow {
  id: string;
  /** A hash of its cells and settings, which can be published only once. */
  digest: string;
  /** Its maker. */
  player: string;
  initials: string;
  /** Its rows in `maze_players`, kept here to sort by. */
  players: number;
  bytes: number;
  at: number;
  /** The JSON of its name and source. */
  maze: string;
}

/** A maze or a replay behind a short link. */
export interface LinkRow {
  id: string;
  player: string;
  /** A hash of the content, so that sharing it again gives the same link. */
  digest: string;
  kind: "maze" | "replay";
  bytes: number;
  at: number;
  expires: number | null;
  /** The JSON of a maze, or the text of a replay file. */
  content: string;
}

/** The tables of published mazes, short links and bans. */
export interface SharingTables {
  mazes: MazeRow;
  /** Who has played a published or featured maze. */
  maze_players: { maze: string; player: string };
  links: LinkRow;
  bans: { player: string; at: number };
}

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();

/** Makes those tables. */
export const SHARING_MIGRATION: Migration = {
  async up({ schema }) {
    const contentTable = (name: string) =>
      schema.createTable(name)
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("player", "text", notNull)
        .addColumn("digest", "text", notNull)
        .addColumn("bytes", "integer", notNull)
        .addColumn("at", "bigint", notNull);
    await contentTable("mazes")
      .addColumn("initials", "text", notNull)
      .addColumn("players", "integer", notNull)
      .addColumn("maze", "text", notNull)
      .addUniqueConstraint("mazes_by_digest", ["digest"])
      .execute();
    await contentTable("links")
      .addColumn("kind", "text", notNull)
      .addColumn("expires", "bigint")
      .addColumn("content", "text", notNull)
      .addUniqueConstraint("links_by_player", ["player", "digest"])
      .execute();
    await schema.createTable("maze_players")
      .addColumn("maze", "text", notNull)
      .addColumn("player", "text", notNull)
      .addPrimaryKeyConstraint("maze_players_key", ["maze", "player"])
      .execute();
    await schema.createTable("bans")
      .addColumn("player", "text", (column) => column.primaryKey())
      .addColumn("at", "bigint", notNull)
      .execute();

    await schema.createIndex("mazes_by_player").on("mazes").column("player").execute();
    await schema.createIndex("mazes_by_age").on("mazes").columns(["at", "id"]).execute();
    await schema.createIndex("mazes_by_plays").on("mazes").columns(["players", "at", "id"]).execute();
    await schema.createIndex("links_by_expiry").on("links").column("expires").execute();
    await schema.createIndex("maze_players_by_player").on("maze_players").column("player").execute();
  },
};
