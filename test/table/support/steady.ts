// The default scene, with dice that make every shot alike.
import { GUARD, PISTOL, SAMURAI, SAMURAI_ID } from "../../support/default-scene";
import type { Client } from "./client";
import { openTable, type Table } from "./table";

export * from "../../support/default-scene";

export const fours = (table: Table, client = "gm") => table.scriptDice(client, Array(900).fill(4));

/** With one die and every face a 4, each pistol shot gives a guard a Moderate wound: 3 boxes. */
export async function openSteadyTable(query = "") {
  const table = await openTable(query);
  const skills = [{ id: "pistols", name: "Pistols", level: 1 }];
  await table.gm.store(SAMURAI, { fighters: { shadowrun3: { skills } } });
  fours(table);
  return table;
}

export const fighter = (client: Client, uuid = GUARD) => client.stored(uuid).fighters.shadowrun3;
export const boxes = (client: Client, uuid = GUARD) => fighter(client, uuid).physical ?? 0;
export const loaded = (client: Client) => client.stored(PISTOL).weapon.loaded;
export const lastMessage = (table: Table): any => table.world().messages.at(-1);

/** Makes the GM answer for a guard, which holds an attack on it open until the prompt is answered. */
export const promptFor = (table: Table, guard = GUARD) => table.gm.store(guard, { prompted: true });

/** Opens the guard's sheet for the GM, with the samurai targeted. */
export async function turnOnSamurai({ gm }: Table) {
  await gm.openSheet(GUARD);
  await gm.target(SAMURAI_ID);
}
