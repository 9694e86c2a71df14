import type { Frame, Page } from "playwright-core";
import type { TableControls } from "../../../sandbox/server/controls";
import { openPage, type PageOptions } from "./page";

export { openPage };

type Remote<T> = {
  [Name in keyof T]: T[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export interface Table extends Omit<Remote<TableControls>, "addClient" | "reload"> {
  page: Page;
  gm: Frame;
  player: Frame;
  /** Uncaught errors and console errors, from every frame. */
  errors: string[];
  /** Opens another tab for a user, and waits until it is ready. */
  addClient(client: string, userId: string): Promise<Frame>;
  reload(client: string): Promise<Frame>;
  close(): Promise<void>;
}

export const GM_ID = "gm00000000000000";
export const PLAYER_ID = "player0000000000";

const settlers = new WeakMap<Page, () => Promise<void>>();

/** `table.settled()`, for a helper that has only a locator or a frame. */
export const settledOn = (page: Page) => settlers.get(page)!();

/** Opens a fresh table and waits for both clients. Each control of the outer page becomes an async method. */
export async function openTable(query = "", options: PageOptions = {}): Promise<Table> {
  const { page, errors, loaded, close } = await openPage(query, options);
  const call = (name: string, args: unknown[]) =>
    page.evaluate(({ name, args }) => (window as any).practiceTable[name](...args), { name, args });

  async function whenReady(client: string): Promise<Frame> {
    try {
      await page.waitForFunction((name) => (window as any).practiceTable.isReady(name), client, { polling: 20 });
    } catch (cause) {
      const shown = await page.getByRole("alert").allTextContents();
      throw new Error([`The client "${client}" did not load.`, ...shown, ...errors].join("\n"), { cause });
    }
    return page.frame({ name: client })!;
  }

  /** A script or a template on its way is work in hand too, which the table's own network cannot see. */
  async function settled(): Promise<void> {
    do await call("settled", []);
    while (await loaded());
  }

  settlers.set(page, settled);
  const table = {
    settled,
    page,
    errors,
    gm: await whenReady("gm"),
    player: await whenReady("player"),
    addClient: (client: string, userId: string) => call("addClient", [client, userId]).then(() => whenReady(client)),
    reload: (client: string) => call("reload", [client]).then(() => whenReady(client)),
    async loadWorld(world: object) {
      await call("loadWorld", [world]);
      for (const client of ["gm", "player"]) await whenReady(client);
      await settled();
    },
    close,
  };
  const controls = await page.evaluate(() =>
    Object.getOwnPropertyNames(Object.getPrototypeOf((window as any).practiceTable)),
  );
  const remote = controls
    .filter((name) => name !== "constructor")
    .map((name) => [name, (...args: unknown[]) => call(name, args)]);
  await settled();
  return { ...Object.fromEntries(remote), ...table };
}
