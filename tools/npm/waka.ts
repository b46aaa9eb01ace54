#!/usr/bin/env node
// Node 20 has no import.meta.main, so the command is started from here.
import { start } from "../../src/cli/waka.ts";

await start();
