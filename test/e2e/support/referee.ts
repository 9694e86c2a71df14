import type { Frame } from "playwright-core";
import { expect } from "vitest";
import { GUARD, PISTOL, SAMURAI, SAMURAI_ID } from "../../support/default-scene";
import * as play from "./play";
import { openTable, type Table } from "./table";

export * from "../../support/default-scene";

export const fours = (table: Table, client = "gm") => table.scriptDice(client, Array(900).fill(4));

/** With one die and every face a 4, each pistol shot gives a guard a Moderate wound: 3 boxes. */
export async function openSteadyTable(query = "") {
  const table = await openTable(query);
  const skills = [{ id: "pistols", name: "Pistols", level: 1 }];
  await play.store(table, SAMURAI, { fighters: { shadowrun3: { skills } } });
  await fours(table);
  return table;
}

export const fighter = async (frame: Frame, uuid: string) => (await play.stored(frame, uuid)).fighters.shadowrun3;
export const boxes = async (frame: Frame, uuid = GUARD) => (await fighter(frame, uuid)).physical ?? 0;
export const loaded = async (frame: Frame) => (await play.stored(frame, PISTOL)).weapon.loaded;
export const cards = (frame: Frame) => frame.locator(play.control("card"));
export const cardText = (frame: Frame, index = -1) => play.textOf(cards(frame).nth(index));
export const told = async (table: Table, client: string) =>
  (await table.notifications(client)).map(({ text }) => text).join("\n");

/** The state of each part of a card: the cost, then the targets. */
export function states(frame: Frame, index = -1) {
  const parts = cards(frame).nth(index).locator("[data-state]");
  return parts.evaluateAll((all) => all.map((part) => part.getAttribute("data-state")));
}

export function untilStates(frame: Frame, expected: string[], index = -1) {
  return expect.poll(() => states(frame, index)).toEqual(expected);
}

export function cardButton(frame: Frame, name: string, index = -1) {
  return cards(frame).nth(index).getByRole("button", { name, exact: true });
}

export function shoot(frame: Frame) {
  return play.attackControl(frame).click({ modifiers: ["Shift"] });
}

export function select(frame: Frame, token: string) {
  return frame.evaluate((uuid) => fromUuidSync(uuid).object.control(), token);
}

export async function change(table: Table, uuid: string, data: object) {
  await table.gm.evaluate(async ({ uuid, data }) => void (await fromUuidSync(uuid).update(data)), { uuid, data });
  await table.settled();
}

export async function remove(table: Table, uuid: string) {
  await table.gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
  await table.settled();
}

let sent = 0;

/** Sends requests on the socket in one instant, as a macro could. Gives their ids. */
export async function emit(frame: Frame, ...requests: object[]) {
  const messages = requests.map((request) => ({ type: "request", id: `request${1e8 + sent++}`, request }));
  await emitMessages(frame, ...messages);
  return messages.map(({ id }) => id);
}

export function emitMessages(frame: Frame, ...messages: object[]) {
  return frame.evaluate((all) => all.forEach((each) => game.socket.emit("module.fusillade", each)), messages);
}

/** Records the module's messages that reach a client from now on. Gives what reads them. */
export async function overhear(frame: Frame): Promise<() => Promise<any[]>> {
  const heard = await frame.evaluateHandle(() => {
    const messages: unknown[] = [];
    game.socket.on("module.fusillade", (message: unknown) => messages.push(message));
    return messages;
  });
  return () => heard.jsonValue();
}

/** Sends a request by hand, and gives "done" or the key of the referee's refusal. */
export async function verdictOn(frame: Frame, request: object, id = `request${1e8 + sent++}`) {
  const heard = await overhear(frame);
  await emitMessages(frame, { type: "request", id, request });
  const last = async () => (await heard()).find((message) => message.id === id && message.state !== "working");
  await expect.poll(last).toBeDefined();
  return (await last()).text?.key ?? "done";
}

export async function lastMessage(table: Table): Promise<any> {
  return (await table.world()).messages.at(-1);
}

/** Makes the GM answer for a guard, which holds an attack on it open until the prompt is confirmed. */
export function promptFor(table: Table, guard = GUARD) {
  return play.store(table, guard, { prompted: true });
}

/** Opens the guard's sheet for the GM, with the samurai targeted. */
export async function turnOnSamurai(table: Table) {
  await play.openSheet(table.gm, GUARD);
  await play.target(table.gm, SAMURAI_ID);
}
