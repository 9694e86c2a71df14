import { actingActor } from "../../combat/request/prepare";
import { seatOf } from "../../combat/turns/combat-clock";
import { invalid } from "../../core/refusal";
import { type BlockReading, isEmpty } from "../../core/stat-block/block";
import { readBlock, type ReadingContext } from "../../core/stat-block/read";
import { t } from "../../core/stat-block/strings";
import { actorAt, type FoundryActor } from "../../foundry/documents";
import { MODULE_ID } from "../../foundry/module";
import { watchArmoury } from "../../hosts/armoury/setting";
import { systemRuleset } from "../../hosts/links/system-links";
import { reasonOf, tell } from "../../hosts/notify";
import { gameName, loadRules } from "../../hosts/rules";
import { worldRuleset } from "../../hosts/settings";
import { type Done, fillSheet, keepFoe, lastDone, makeFoes } from "../../hosts/stat-blocks/actions";
import { restedBlock } from "../../hosts/stat-blocks/from-actor";
import { loadContext } from "../../hosts/stat-blocks/games";
import { MAX_TOKENS } from "../../hosts/stat-blocks/place-tokens";
import type { Seat } from "../../hosts/storage/fighters";
import { ownName } from "../../hosts/token-names";
import { RULESETS } from "../../rulesets";
import { handleClicks } from "../clicks";
import { type SelectOption, typedNumber } from "../controls";
import { FusilladeWindow } from "../window";
import { type PreviewView, previewView } from "./block-view";
import { Report, type ReportView } from "./report";

const WINDOW_ID = `${MODULE_ID}-stat-block`;

interface PasteView {
  games: SelectOption[];
  actors: SelectOption[];
  isNew: boolean;
  isGM: boolean;
  count: string;
  maxTokens: number;
  preview?: PreviewView;
  refusal?: string;
  isIdle: boolean;
  report: ReportView;
}

class PasteWindow extends FusilladeWindow<PasteView> {
  protected readonly template = "stat-block";
  ruleset = systemRuleset() ?? worldRuleset();
  /** The UUID of the actor to fill, or "" for a new one. */
  actor = "";
  #text = "";
  #count = "0";
  #loaded: { ruleset: string; context: Promise<ReadingContext> } | undefined;
  /** The text of each action, which comes back when that is undone. */
  readonly #pasted = new WeakMap<Done, string>();
  readonly #report = new Report(() => this.redraw());

  constructor() {
    super({ id: WINDOW_ID, title: tell(t("paste")), icon: "fa-paste", width: 700 });
  }

  async #seat(): Promise<Seat | undefined> {
    return this.actor
      ? seatOf(actingActor({ actor: this.actor }, game.user), await loadRules(this.ruleset))
      : undefined;
  }

  async #read(): Promise<{ reading: BlockReading; context: ReadingContext }> {
    const { ruleset } = this;
    if (this.#loaded?.ruleset !== ruleset) this.#loaded = { ruleset, context: loadContext(ruleset) };
    const [loaded, seat] = await Promise.all([this.#loaded.context, this.#seat()]).catch((error: unknown) => {
      this.#loaded = undefined;
      throw error;
    });
    const context = { ...loaded, held: seat && restedBlock(seat) };
    const reading = readBlock(this.#text, context);
    const { block, notes } = reading;
    if (seat && block.name !== seat.actor.name) notes.push(t("note.keepsName", { name: seat.actor.name }));
    if (!seat && !block.name) notes.push(t("note.nameless", { name: t("nameless") }));
    block.name ||= seat?.actor.name ?? tell(t("nameless"));
    return { reading, context };
  }

  #actors(): SelectOption[] {
    const owned: (FoundryActor | undefined)[] = [actorAt(this.actor), ...game.actors.filter(({ isOwner }) => isOwner)];
    const others = [...new Set(owned)].flatMap((actor) => (actor ? { value: actor.uuid, label: ownName(actor) } : []));
    const fresh = game.user.isGM ? [{ value: "", label: tell(t("newActor")) }] : [];
    const sorted = others.sort((left, right) => left.label.localeCompare(right.label));
    return [...fresh, ...sorted].map((option) => ({ ...option, selected: option.value === this.actor }));
  }

  protected async view(): Promise<PasteView> {
    const shown = await this.#read()
      .then(({ reading, context }) => ({
        preview: this.#text.trim() ? previewView(reading, context) : undefined,
        isIdle: isEmpty(reading.block),
      }))
      .catch((error: unknown) => ({ refusal: tell(reasonOf(error)), isIdle: true }));
    return {
      ...shown,
      games: RULESETS.map(({ id }) => ({ value: id, label: tell(gameName(id)), selected: id === this.ruleset })),
      actors: this.#actors(),
      isNew: !this.actor,
      isGM: game.user.isGM,
      count: this.#count,
      maxTokens: MAX_TOKENS,
      report: this.#report.view(),
    };
  }

  /** The text goes in at the last moment, so that a redraw never takes back a key that was pressed during it. */
  protected override _replaceHTML(html: string, content: HTMLElement): void {
    super._replaceHTML(
      html.replace("</textarea>", (end) => `\n${foundry.utils.escapeHTML(this.#text)}${end}`),
      content,
    );
  }

  protected activate(element: HTMLElement): void {
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "block") this.#text = value;
      if (name === "count") this.#count = value;
      if (name === "ruleset" || name === "actor") this[name] = value;
      this.#report.clearError();
      this.redraw();
    });
    handleClicks(element, {
      confirm: () => this.#report.run(() => this.#confirm()),
      keep: () => this.#report.run(() => this.#keep()),
      undo: () => this.#undo(),
    });
    this.whenClosed(
      watchArmoury(() => {
        this.#loaded = undefined;
        this.redraw();
      }),
    );
  }

  async #block(): Promise<BlockReading["block"]> {
    const { block } = (await this.#read()).reading;
    if (isEmpty(block)) throw invalid(t("error.empty"));
    return block;
  }

  /** The box is emptied for the next fighter, and so that a second click makes no twin. */
  async #confirm(): Promise<Done> {
    const [text, block, seat] = [this.#text, await this.#block(), await this.#seat()];
    const done = await (seat
      ? fillSheet(seat, block)
      : makeFoes(this.ruleset, block, Number(typedNumber(this.#count))));
    this.#pasted.set(done, text);
    if (this.#text === text) this.#text = "";
    this.focusBox();
    return done;
  }

  async #keep(): Promise<Done> {
    const block = await this.#block();
    return keepFoe(this.ruleset, block.name, block);
  }

  async #undo(): Promise<void> {
    const done = lastDone();
    this.#text ||= (done && this.#pasted.get(done)) ?? "";
    this.focusBox();
    await this.#report.undo();
  }

  focusBox(): void {
    if (this.rendered) this.element.querySelector("textarea")?.focus();
  }
}

/** There is one such window. With `actor`, the block fills that one. */
export async function openPasteWindow(ruleset?: string, actor?: FoundryActor): Promise<void> {
  const existing = foundry.applications.instances.get(WINDOW_ID);
  const box = existing instanceof PasteWindow ? existing : new PasteWindow();
  Object.assign(box, { ruleset: ruleset ?? box.ruleset, actor: actor?.uuid ?? "" });
  await box.open();
  box.bringToFront();
  box.focusBox();
}
