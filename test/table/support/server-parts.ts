// The server reads the table's address as it loads, so each table runs this afresh.
import { TableControls } from "../../../sandbox/server/controls";
import { newWorld } from "../../../sandbox/server/new-world";
import { Server } from "../../../sandbox/server/server";
import { options } from "../../../sandbox/shared/options";

Object.assign(globalThis, { Server, TableControls, start: newWorld(options) });
