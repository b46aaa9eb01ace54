// The thread that waits for the disk, so that the rooms' thread never does.
import { answerCalls } from "../threads/mod.ts";
import { sqliteConnection } from "./sqlite_connection.ts";

answerCalls(sqliteConnection());
