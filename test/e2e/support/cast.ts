import { castData, createCast, type Member } from "../../support/cast";
import type { Table } from "./table";

export * from "../../support/cast";

/** Adds actors and their tokens to the world, as the GM. */
export async function addCast(table: Table, cast: Member[]) {
  await table.gm.evaluate(createCast, castData(cast));
  await table.settled();
}
