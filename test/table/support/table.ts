// The practice table in Node: its own server and clients, with the built module, on a clock that the test moves.
import { onTestFinished } from "vitest";
import type { TableControls } from "../../../sandbox/server/controls";
import type { Server } from "../../../sandbox/server/server";
import { Client } from "./client";
import { pass, until, useTableClock } from "./clock";
import { SCRIPTS } from "./scripts";
import { Tab } from "./tab";

export const GM_ID = "gm00000000000000";
export const PLAYER_ID = "player0000000000";
/** Long enough for a GM's tab that has just loaded to have become the referee. */
export const HANDOVER_MS = 2000;

/** The rest is `window.practiceTable`: `world`, `writes`, `scriptDice`, `setDelay`, `failNextWrite`, `disconnect`… */
export interface Table extends Omit<TableControls, "addClient" | "reload" | "loadWorld"> {
  gm: Client;
  player: Client;
  /** For a test that has to see each write as it is stored. */
  server: Server;
  /** Uncaught errors and console errors, from every client. */
  errors: string[];
  /** Every socket message of the module's that a client has sent, with the sender's name as `client`. */
  wire: any[];
  /** Opens another tab for a user. */
  addClient(name: string, userId: string): Promise<Client>;
  reload(name: string): Promise<Client>;
  loadWorld(world: object): Promise<void>;
  /** Delivers every message on its way, and those that follow from them. Only their delays pass. */
  settled(): Promise<void>;
  /** Lets this much time pass, then settles. */
  advance(milliseconds: number): Promise<void>;
  /** Lets time pass, a millisecond at a time, until `read` gives something truthy, and gives that. */
  until<T>(read: () => T): Promise<NonNullable<T>>;
  /** Awaits a client's promise, which cannot end unless time passes. Then settles. */
  finish<T>(work: Promise<T>): Promise<T>;
  /** "done", the key of the refusal, or undefined while no referee has answered that request. */
  verdict(id: string, since?: number): string | undefined;
  /** The tab stays online, but its timers and the messages to it wait for `thaw`. */
  freeze(name: string): void;
  thaw(name: string): Promise<void>;
}

/** `query` is the table's address, such as "ruleset=fudge" or "system=mgt2e&lang=fr". */
export async function openTable(query = ""): Promise<Table> {
  useTableClock();
  const [errors, wire]: [string[], any[]] = [[], []];
  const [clients, tabs] = [new Map<string, Client>(), new Map<string, Tab>()];
  const page: any = { location: { search: query }, reportError: (error: any) => errors.push(error.stack) };
  await SCRIPTS.server(Object.assign(page, { window: page, globalThis: page }));
  const server: Server = new page.Server(page.start.world, { [PLAYER_ID]: page.start.targets });
  const loading: Promise<void>[] = [];

  page.connectToPracticeTable = (name: string, receive: (json: string) => void) => {
    const [client, tab] = [clients.get(name)!, tabs.get(name)!];
    const emitted = (json: string) => (json.startsWith('{"kind":"emit"') ? JSON.parse(json).payload : []);
    client.receive = (json) => tab.whenAwake(() => (client.heard.push(...emitted(json)), receive(json)));
    const uplink = server.connect(name, client.receive);
    const send = (json: string) => {
      wire.push(...emitted(json).map((message: object) => ({ ...message, client: name })));
      uplink.send(json);
    };
    return { ...uplink, send };
  };

  // What the controls need of the outer page's frames.
  let loads = 0;
  const frames = {
    get names() {
      return [...clients.keys()];
    },
    open(name: string, userId: string, openSheet: string | null = null) {
      if (clients.has(name)) throw new Error(`A client is already named "${name}".`);
      server.seats.set(name, { userId, clientSettings: {}, openSheet });
      clients.set(name, new Client(name, userId, table));
      frames.reload(name);
    },
    reload(name: string) {
      server.setOnline(name, false);
      void tabs.get(name)?.close();
      const tab = new Tab(name, page, ++loads, errors, tabs.get(name));
      tabs.set(name, tab);
      clients.get(name)!.globals = tab.globals;
      loading.push(SCRIPTS.client(tab.globals));
    },
    close(name: string) {
      server.setOnline(name, false);
      void tabs.get(name)!.close();
      clients.delete(name);
    },
    isReady: (name: string) => frames.controls(name) !== undefined,
    controls: (name: string) => tabs.get(name)!.globals.practiceClient,
  };

  const controls = new page.TableControls(server, frames);
  const loaded = () => table.finish(Promise.all(loading.splice(0)));
  const own: Partial<Table> = {
    server,
    errors,
    wire,
    until,
    addClient: (name, userId) => (frames.open(name, userId), loaded().then(() => clients.get(name)!)),
    reload: (name) => (frames.reload(name), loaded().then(() => clients.get(name)!)),
    loadWorld: async (world) => void (controls.loadWorld(structuredClone(world)), await loaded()),
    settled: async () => void (await until(() => server.network.inFlight === 0)),
    advance: (milliseconds) => pass(milliseconds).then(table.settled),
    async finish(work) {
      let isOver = false;
      void Promise.allSettled([work]).then(() => (isOver = true));
      await until(() => isOver);
      await table.settled();
      return work;
    },
    verdict(id, since = 0) {
      const last = wire
        .slice(since)
        .find((each) => each.type === "notice" && each.id === id && each.state !== "working");
      return last && (last.text?.key ?? "done");
    },
    freeze: (name) => tabs.get(name)!.freeze(),
    thaw: (name) => tabs.get(name)!.thaw().then(table.settled),
  };
  const shared = Object.getOwnPropertyNames(page.TableControls.prototype).filter((name) => name !== "constructor");
  const table = { ...Object.fromEntries(shared.map((name) => [name, controls[name].bind(controls)])), ...own } as Table;

  onTestFinished(async () => void (await Promise.all([...tabs.values()].map((tab) => tab.close()))));
  frames.open("gm", GM_ID);
  frames.open("player", PLAYER_ID, page.start.character);
  await loaded();
  return Object.assign(table, { gm: clients.get("gm"), player: clients.get("player") });
}
