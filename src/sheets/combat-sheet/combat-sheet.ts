import { launchAttack } from "../../combat/request/launch";
import { launchOperation } from "../../combat/request/operate";
import { actingActor } from "../../combat/request/prepare";
import { seatOf } from "../../combat/turns/combat-clock";
import type { Offer } from "../../core/panels";
import { say } from "../../core/text";
import { actorAt, type FoundryActor, owns } from "../../foundry/documents";
import { changeHooks } from "../../foundry/hooks";
import { MODULE_ID } from "../../foundry/module";
import type { Gear } from "../../hosts/armoury/gear-schema";
import { watchBindings } from "../../hosts/bindings/setting";
import { attempt, reasonOf, tell } from "../../hosts/notify";
import { gameName, loadRules } from "../../hosts/rules";
import type { Seat } from "../../hosts/storage/fighters";
import { isFighter, rulesetOfActor, UNARMED } from "../../hosts/storage/recognise";
import { ownName } from "../../hosts/token-names";
import { RULESETS } from "../../rulesets";
import { type ClickHandlers, handleClicks } from "../clicks";
import { controlsOf, editOf, type SelectOption } from "../controls";
import { handleGearDrops } from "../gear-drag";
import { dragWeapon } from "../hotbar";
import { FusilladeWindow } from "../window";
import type * as SheetEdits from "./sheet-edits";
import { type FighterView, fighterView } from "./sheet-view";

const TABS = ["status", "fighter", "gear", "defence"] as const;
const OWN_DOCUMENTS = changeHooks("Actor", "Item", "ActiveEffect");
const SURROUNDINGS = ["updateCombat", "deleteCombat", "updateToken", "deleteToken", "deleteScene"];

/** It has no fighter when the actor has no sheet for this game, or cannot be read. */
interface SheetView extends Partial<FighterView> {
  games: SelectOption[];
  enlist?: string;
  tabs?: { tab: string; label: string; active: boolean }[];
  tab?: string;
  isSideGame?: boolean;
  canBind?: boolean;
  /** Set on an unlinked token whose actor the user may change. */
  saving?: { isNeeded: boolean };
}

function windowId(actor: FoundryActor): string {
  return `${MODULE_ID}-sheet-${actor.uuid.replaceAll(".", "-")}`;
}

function savingOf({ actor, rules }: Seat): SheetView["saving"] {
  const base = actor.token && game.actors.get(actor.id ?? "");
  return base && owns(game.user, base) ? { isNeeded: !isFighter(base, rules.id) } : undefined;
}

class CombatSheet extends FusilladeWindow<SheetView> {
  protected readonly template = "combat-sheet";
  ruleset: string;
  readonly #uuid: string;
  #tab = "status";
  /** Lists are stored whole, so each edit waits for the one before it. */
  #saving: Promise<unknown> = Promise.resolve();

  constructor(actor: FoundryActor) {
    super({
      id: windowId(actor),
      title: tell(say("sheet.title", { name: ownName(actor) })),
      icon: "fa-crosshairs",
      width: 480,
    });
    this.#uuid = actor.uuid;
    this.ruleset = rulesetOfActor(actor);
  }

  protected async view(): Promise<SheetView> {
    return { ...(await this.#fighterView()), canBind: game.user.isGM };
  }

  async #fighterView(): Promise<SheetView> {
    const games = RULESETS.map(({ id }) => ({ value: id, label: tell(gameName(id)), selected: id === this.ruleset }));
    try {
      const seat = await this.#seat();
      const game = gameName(this.ruleset);
      if (!isFighter(seat.actor, this.ruleset)) return { games, enlist: tell(say("sheet.enlist", { game })) };
      const hasChoices =
        controlsOf({ ruleset: "", field: seat.rules.schemas.standing.field, path: [], typed: {}, read: {} }).length > 0;
      const tabs = TABS.filter((tab) => tab !== "defence" || hasChoices).map((tab) => ({
        tab,
        label: tell(say(`sheet.tab.${tab}`)),
        active: tab === this.#tab,
      }));
      return {
        games,
        tabs,
        tab: this.#tab,
        isSideGame: rulesetOfActor(seat.actor) !== this.ruleset,
        saving: savingOf(seat),
        ...fighterView(seat, await seat.rules.sheet.words?.()),
      };
    } catch (error) {
      return { games, error: tell(reasonOf(error)) };
    }
  }

  protected activate(element: HTMLElement): void {
    handleClicks(element, this.#clicks());
    handleGearDrops(element, (gear) => this.#addGear(gear));
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("change", ({ target }) => attempt(() => this.#change(target as HTMLInputElement)));
    const refresh = (): unknown => (actorAt(this.#uuid) ? this.redraw() : this.close());
    this.watch(SURROUNDINGS, refresh);
    this.whenClosed(watchBindings(refresh));
    element.addEventListener("dragstart", (event) => {
      const [actor, id] = [actorAt(this.#uuid), (event.target as HTMLElement).dataset?.weapon];
      const weapon = id === UNARMED ? actor : actor?.items.get(id ?? "");
      if (weapon) dragWeapon(event, weapon);
    });
    // An unlinked token's actor shares its id with the actor that it is built on.
    const actorId = actorAt(this.#uuid)?.id;
    this.watch(OWN_DOCUMENTS, ({ id, parent }: { id: string; parent: { id: string } | null }) => {
      if (id === actorId || parent?.id === actorId) refresh();
    });
  }

  async #seat(): Promise<Seat> {
    const rules = await loadRules(this.ruleset);
    return seatOf(actingActor({ actor: this.#uuid }, game.user), rules);
  }

  #save<Result>(write: (seat: Seat) => Promise<Result>): Promise<Result> {
    const saved = this.#saving.then(async () => write(await this.#seat()));
    this.#saving = saved.catch(() => undefined);
    return saved;
  }

  /** The code that edits is loaded with the first edit. */
  #edit<Result>(write: (edits: typeof SheetEdits, seat: Seat) => Promise<Result>): Promise<Result> {
    return this.#save(async (seat) => write(await import("./sheet-edits"), seat));
  }

  /** A refused value stays in its field, marked, for the user to correct. */
  async #change(input: HTMLInputElement): Promise<void> {
    const edit = editOf(input);
    if (!edit) return;
    if (input.name === "ruleset") this.ruleset = input.value;
    input.removeAttribute("aria-invalid");
    try {
      await this.#edit((edits, seat) => edits.saveEdit(seat, edit));
      this.redraw();
    } catch (error) {
      input.setAttribute("aria-invalid", "true");
      if (input.type === "checkbox") this.redraw();
      throw error;
    }
  }

  async #add(list: string): Promise<void> {
    const choice = this.element.querySelector<HTMLSelectElement>(`select[data-list="${list}"]`)?.value ?? "";
    await this.#reveal(list, await this.#edit((edits, seat) => edits.addEntry(seat, list, choice)));
  }

  async #train(weapon: string, skill: string): Promise<void> {
    const key = await this.#edit((edits, seat) => edits.train(seat, weapon, skill));
    if (key) this.#tab = "fighter";
    await this.#reveal("skills", key);
  }

  /** A skill that comes with its name needs only its level. */
  async #reveal(list: string, key: string | undefined): Promise<void> {
    await this.render();
    const entry = this.element.querySelector(`[data-entry="${list}.${key}"]`);
    entry?.toggleAttribute("open", entry.tagName === "DETAILS");
    const [name, level] = entry?.querySelectorAll("input") ?? [];
    if (list === "skills" && name?.value) level?.select();
    (list === "skills" && name?.value ? level : name)?.focus();
  }

  /** The armoury may call this after the sheet has closed. */
  async #addGear(gear: Gear): Promise<boolean> {
    const key = await this.#edit((edits, seat) => edits.addGear(seat, gear));
    this.#tab = "gear";
    this.redraw();
    return key !== undefined;
  }

  async #openArmoury(): Promise<void> {
    const [{ rules, name }, { openArmoury }] = await Promise.all([this.#seat(), import("../armoury/armoury-window")]);
    await openArmoury({ rules, name: tell(name), add: (gear) => this.#addGear(gear) });
  }

  #clicks(): ClickHandlers {
    const actor = async (): Promise<FoundryActor> => (await this.#save(async (seat) => seat)).actor;
    return {
      tab: ({ name = "" }) => {
        this.#tab = name;
        this.redraw();
      },
      bindings: async () => (await import("../bindings/binding-window")).openBindings(await actor(), this.ruleset),
      pasteBlock: async () =>
        (await import("../stat-blocks/paste-window")).openPasteWindow(this.ruleset, await actor()),
      copyBlock: async () =>
        (await import("../stat-blocks/copy-block")).copyBlock(await this.#seat(), this.element.ownerDocument),
      armoury: () => this.#openArmoury(),
      saveToActor: () => this.#save(async (seat) => (await import("./save-to-actor")).saveToActor(seat)),
      train: ({ weapon = "", skill = "" }) => this.#train(weapon, skill),
      enlist: () => this.#edit((edits, seat) => edits.enlist(seat)),
      attack: async ({ weapon = "" }, { shiftKey }) => launchAttack(await actor(), weapon, shiftKey),
      offer: async ({ offer: json = "", weapon }) => {
        const offer = JSON.parse(json) as Offer;
        if (!offer.treats) return launchOperation(await actor(), this.ruleset, offer, { weapon });
        return (await import("../medicine/treatment-dialog")).launchTreatment(await actor(), this.ruleset, offer);
      },
      box: ({ path = "", sets }) => this.#edit((edits, seat) => edits.editFighter(seat, path.split("."), Number(sets))),
      add: ({ list = "" }) => this.#add(list),
      remove: ({ list = "", key = "", name = "" }) =>
        this.#edit((edits, seat) => edits.removeEntry(seat, list, key, name)),
    };
  }
}

/** `ruleset` opens it on that game, which need not be the actor's main one. */
export async function openCombatSheet(actor: FoundryActor, ruleset?: string): Promise<void> {
  const existing = foundry.applications.instances.get(windowId(actor));
  const sheet = existing instanceof CombatSheet ? existing : new CombatSheet(actor);
  if (ruleset) sheet.ruleset = ruleset;
  await sheet.open();
  sheet.bringToFront();
}
