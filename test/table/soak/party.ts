// Five users at one table, who act only through their sheets, prompts and cards, and know only what they are told.
import { AsyncLocalStorage } from "node:async_hooks";
import { tokenOf } from "../../support/cast";
import type { Client } from "../support/client";
import { pass } from "../support/clock";
import { addCast, control, startCombat } from "../support/play";
import { GM_ID, HANDOVER_MS, openTable, PLAYER_ID, type Table } from "../support/table";
import { castOf, CLIENTS, FIGHTERS, fighterOf, type Game, GMS, PROMPT_SECONDS } from "./figures";

const STEP_MS = 200;

/** One click on a weapon or a card, and what its user has learnt of it. */
export interface Click {
  client: string;
  /** "attack", or the card's button. */
  action: string;
  /** The token that was targeted or selected. */
  target?: string;
  card?: string;
  parts?: number[];
  label?: string;
  /** On the user's screen. */
  round: number;
  at: number;
  /** Its request's, which is also that of any card that it makes. */
  id?: string;
  /** "lost" is the promise that it will not run. "failed" is any other error, which is in `told`. */
  end?: "done" | "lost" | "failed" | "ignored" | "reloaded";
  told?: string;
  /** After an error: whether the user, once online, found its card in the chat. */
  foundCard?: boolean;
  isRetry?: boolean;
}

export interface Write {
  client: string;
  at: number;
  action: string;
  type: string;
  parent: string | null;
  entries: any[];
}

/** A notification does not name its click, so the click is carried along with all that it sets off. */
const causes = new AsyncLocalStorage<Click>();

interface Listeners {
  end(click: Click): unknown;
  /** On the module's socket, with its sender as `client`. */
  message(message: any): void;
  write(write: Write): void;
  drop(client: string): void;
}

interface Seat {
  tab: Client;
  sheet: any;
  chat: any;
}

export class Party {
  readonly clicks: Click[] = [];
  /** Those that the server stored. */
  readonly writes: Write[] = [];
  readonly offline = new Set<string>();
  readonly frozen = new Set<string>();
  on: Listeners | undefined;
  readonly #seats = new Map<string, Seat>();
  #agenda: { at: number; act(): unknown }[] = [];
  #loads = 0;
  freezes = 0;

  private constructor(
    readonly table: Table,
    readonly users: Record<string, string>,
    private readonly seed: number,
  ) {}

  static async gather(game: Game, seed: number) {
    const table = await openTable("empty");
    const users = {
      gm: GM_ID,
      player: PLAYER_ID,
      deputy: table.addUser({ name: "Deputy", role: "gm" }),
      second: table.addUser({ name: "Second" }),
      third: table.addUser({ name: "Third" }),
    };
    await addCast(table, castOf(game, users));
    await table.gm.setSetting("promptSeconds", PROMPT_SECONDS);
    if (game.hasPrompts) {
      await table.gm.store(tokenOf("boss"), { prompted: true });
      const standing = { [game.ruleset]: { resistShare: "none" } };
      for (const { token } of FIGHTERS) await table.gm.store(token, { standing });
    }
    await startCombat(table);
    const party = new Party(table, users, seed);
    for (const [name, userId] of Object.entries(users))
      await party.#sitDown(name === "gm" || name === "player" ? table[name] : await table.addClient(name, userId));
    await table.advance(HANDOVER_MS);
    party.#watchServer();
    return party;
  }

  async #sitDown(tab: Client) {
    const { name, globals } = tab;
    this.table.seedDice(name, this.seed * 7919 + this.#loads++);
    await tab.openSheet(fighterOf(name).token);
    const sheet = tab.find(control("attack")).closest(".window-content");
    this.#seats.set(name, { tab, sheet, chat: tab.find(".chat-log") });
    const ownClick = () => (causes.getStore()?.client === name ? causes.getStore() : undefined);
    // A tab gets its own messages this way. What it then does as a referee is no answer to the click.
    globals.queueMicrotask = (work: () => void) => causes.exit(() => queueMicrotask(work));
    const { emit } = globals.game.socket;
    globals.game.socket.emit = (channel: string, message: any) => {
      const click = ownClick();
      if (click && message.type === "request") click.id ??= message.id;
      causes.exit(() => emit(channel, message));
      if (message.type === "notice") this.#hear(name, message);
      this.on?.message({ ...message, client: name });
    };
    globals.game.socket.on("module.fusillade", (message: any) => this.#hear(name, message));
    for (const type of ["info", "error"]) {
      const show = globals.ui.notifications[type];
      globals.ui.notifications[type] = (text: string) => {
        const click = ownClick();
        if (click && type === "error") this.#end(click, text.includes("will not run") ? "lost" : "failed", text);
        if (click && text.includes("Your last click")) this.#end(click, "ignored");
        return show(text);
      };
    }
  }

  #hear(client: string, { type, id, state }: any) {
    const click = type === "notice" && state === "done" && this.clicks.findLast((each) => each.id === id);
    if (click && click.client === client) this.#end(click, "done");
  }

  #end(click: Click, end: Click["end"], told?: string) {
    if (click.end && click.end !== "done") return;
    Object.assign(click, { end, told });
    if (told && !this.offline.has(click.client)) this.#lookForCard(click);
    this.on?.end(click);
  }

  #lookForCard(click: Click) {
    click.foundCard ??= this.tab(click.client).globals.game.messages.get(click.id ?? "") !== undefined;
  }

  #watchServer() {
    const { server } = this.table;
    const [commit, setOnline] = [server.commit.bind(server), server.setOnline.bind(server)];
    server.commit = (operation, userId, request) => {
      const write = { ...structuredClone(operation), client: request!.from.client, at: Date.now() };
      // With no GM online there is no request, and the player posts the card.
      const click = causes.getStore();
      if (click?.client === write.client && !click.id && write.type === "ChatMessage" && write.action === "create") {
        click.id = write.entries[0]!._id;
        this.#end(click, "done");
      }
      this.writes.push(write);
      causes.exit(() => commit(operation, userId, request));
      this.on?.write(write);
    };
    server.setOnline = (client, online) => {
      const isNews = !online && !this.offline.has(client);
      this.offline[online ? "delete" : "add"](client);
      setOnline(client, online);
      if (isNews) this.on?.drop(client);
    };
  }

  tab(client: string) {
    return this.#seats.get(client)!.tab;
  }

  /** Those of them whose tabs can be clicked in. An offline one can. */
  awake(clients = CLIENTS) {
    return clients.filter((client) => !this.frozen.has(client));
  }

  isGm(client: string) {
    return GMS.includes(client);
  }

  after(milliseconds: number, act: () => unknown) {
    this.#agenda.push({ at: Date.now() + milliseconds, act });
  }

  /** Nobody has anything more in mind, and every click has had its answer. */
  get isAtRest() {
    return this.#agenda.length === 0 && this.clicks.every(({ end }) => end);
  }

  /** Lets time pass, and the users do what they had in mind. */
  async wait(milliseconds: number) {
    const end = Date.now() + milliseconds;
    do {
      const next = Math.min(end, Date.now() + STEP_MS, ...this.#agenda.map(({ at }) => at));
      await pass(Math.max(0, next - Date.now()));
      const due = this.#agenda.filter(({ at }) => at <= Date.now());
      this.#agenda = this.#agenda.filter((each) => !due.includes(each));
      for (const { act } of due) await act();
    } while (Date.now() < end);
  }

  freeze(client: string) {
    this.freezes++;
    this.frozen.add(client);
    this.table.freeze(client);
  }

  async thaw(client: string) {
    if (this.frozen.delete(client)) await this.table.thaw(client);
    this.#catchUp(client);
  }

  async reconnect(client: string) {
    this.table.reconnect(client);
    await pass(0);
    this.#catchUp(client);
  }

  #catchUp(client: string) {
    if (this.offline.has(client) || this.frozen.has(client)) return;
    for (const click of this.clicks) if (click.client === client && click.told) this.#lookForCard(click);
  }

  async reload(client: string) {
    for (const click of this.clicks) if (click.client === client && !click.end) this.#end(click, "reloaded");
    this.frozen.delete(client);
    this.offline.add(client);
    const loading = this.table.reload(client);
    this.offline.delete(client);
    await this.#sitDown(await loading);
  }

  round(client: string): number {
    return this.tab(client).globals.game.combat.round;
  }

  /** Unlike `Client.click`, it waits for no message. */
  async #tap(client: string, button: any, shiftKey = false) {
    const { MouseEvent } = this.tab(client).globals;
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, shiftKey }));
  }

  async #click(what: Omit<Click, "round" | "at">, button: any) {
    const click = { ...what, round: this.round(what.client), at: Date.now() };
    this.clicks.push(click);
    causes.run(click, () => void this.#tap(click.client, button, click.action === "attack"));
    await pass(0);
    return click;
  }

  shoot(client: string, target: string, isRetry = false) {
    const { tab, sheet } = this.#seats.get(client)!;
    tab.globals.canvas.tokens.setTargets([target.split(".").at(-1)]);
    return this.#click({ client, action: "attack", target, isRetry }, tab.find(control("attack"), sheet));
  }

  /** The client's buttons on a card, of these actions. */
  buttons(client: string, card: string, actions: string[]): any[] {
    const { tab, chat } = this.#seats.get(client)!;
    const message = [...chat.children].findLast((each) => each.getAttribute("data-message-id") === card);
    return message ? tab.all("button", message).filter(({ dataset }) => actions.includes(dataset.fusillade)) : [];
  }

  /** A button of the whole attack names no parts. */
  press(client: string, card: string, button: any, target?: string) {
    if (target) this.tab(client).select(target);
    const { fusillade: action, parts } = button.dataset;
    const named = { parts: parts ? parts.split(",").map(Number) : [], label: button.textContent };
    return this.#click({ client, action, card, target, ...named }, button);
  }

  /** Types as many of these dice as the open prompt allows, and gives what was typed. */
  async answer(client: string, wanted: number[]) {
    const tab = this.tab(client);
    const confirm = tab.all(control("confirm")).at(-1);
    if (!confirm) return undefined;
    const root = confirm.closest(".window-content");
    const fieldOf = (name: string) => tab.find(`[name="values.${name}"]`, root);
    let left = Number(fieldOf("dodgeDice").getAttribute("aria-valuemax"));
    const typed = ["dodgeDice", "resistDice"].map((name, index) => {
      const dice = Math.min(left, wanted[index]!);
      left -= dice;
      const field = Object.assign(fieldOf(name), { value: String(dice) });
      for (const type of ["input", "change"]) field.dispatchEvent(new tab.globals.Event(type, { bubbles: true }));
      return dice;
    });
    await pass(0);
    await this.#tap(client, tab.find(control("confirm"), root));
    return typed;
  }

  nextRound(client: string) {
    return this.#tap(client, this.tab(client).find("[data-action=nextRound]"));
  }
}
