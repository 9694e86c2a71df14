import { nameKey } from "../../core/notation";
import type { Block } from "../../core/stat-block/block";
import type { ReadingContext } from "../../core/stat-block/read";
import { t } from "../../core/stat-block/strings";
import { writeBlock } from "../../core/stat-block/write";
import { clientLanguage } from "../../foundry/language";
import { templatePath } from "../../foundry/module";
import { reasonOf, tell } from "../../hosts/notify";
import { keepFoe, makeFoes } from "../../hosts/stat-blocks/actions";
import { loadContext, readyFoes } from "../../hosts/stat-blocks/games";
import { ownFoes } from "../../hosts/stat-blocks/own-foes";
import { MAX_TOKENS } from "../../hosts/stat-blocks/place-tokens";
import { foeWatchers } from "../../hosts/stat-blocks/setting";
import { handleClicks } from "../clicks";
import { typedNumber } from "../controls";
import { openPasteWindow } from "./paste-window";
import { Report, type ReportView } from "./report";

interface Shelved {
  block: Block;
  isOwn: boolean;
  summary: string;
  lines: string[];
  searched: string;
}

/** For the partial `fusillade-foes`. */
export interface ShelfView {
  rows: (Omit<Shelved, "block"> & Record<"name" | "place" | "remove", string>)[];
  refusal?: string;
  count: string;
  maxTokens: number;
  report: ReportView;
}

let partial: Promise<unknown> | undefined;

function shelved(block: Block, isOwn: boolean, context: ReadingContext): Shelved {
  const summary = block.gear.map(({ name }) => name).join(" · ");
  const lines = writeBlock(block, context).split("\n").slice(1);
  return { block, isOwn, summary, lines, searched: nameKey(`${block.name}·${summary}·${tell(t("foes.title"))}`) };
}

/** The ready-made foes and the GM's own, as a panel for a window to hold. Players see none. */
export class FoeShelf {
  #ruleset = "";
  #foes: Promise<Shelved[]> | undefined;
  #count = "1";
  readonly #report: Report;

  constructor(private readonly redraw: () => void) {
    this.#report = new Report(redraw);
  }

  /** One of the GM's own takes the place of a ready-made one of that name. */
  async #load(ruleset: string): Promise<Shelved[]> {
    const [context, ready] = await Promise.all([loadContext(ruleset), readyFoes(ruleset)]);
    const own = ownFoes().filter((foe) => foe.ruleset === ruleset);
    const all = [
      ...ready.map((block) => shelved(block, false, context)),
      ...own.map((block) => shelved(block, true, context)),
    ];
    const { compare } = new Intl.Collator(clientLanguage.code, { numeric: true });
    const distinct = new Map(all.map((foe) => [nameKey(foe.block.name), foe]));
    return [...distinct.values()].sort((left, right) => compare(left.block.name, right.block.name));
  }

  /** Undefined if a search finds no foe. */
  async view(ruleset: string, search = ""): Promise<ShelfView | undefined> {
    if (!game.user.isGM) return undefined;
    await (partial ??= foundry.applications.handlebars.loadTemplates({ "fusillade-foes": templatePath("foes") }));
    if (ruleset !== this.#ruleset) [this.#ruleset, this.#foes] = [ruleset, undefined];
    let refusal: string | undefined;
    const foes = await (this.#foes ??= this.#load(ruleset)).catch(
      (error: unknown) => void (refusal = tell(reasonOf(error))),
    );
    const words = search.split(/\s+/).map(nameKey);
    const rows = (foes ?? [])
      .filter(({ searched }) => words.every((word) => searched.includes(word)))
      .map(({ block: { name }, ...row }) => ({
        ...row,
        name,
        place: tell(t("foes.placeNamed", { name })),
        remove: tell(t("foes.remove", { name })),
      }));
    if (rows.length === 0 && search.trim()) return undefined;
    return { rows, refusal, count: this.#count, maxTokens: MAX_TOKENS, report: this.#report.view() };
  }

  /** Returns a function that stops it watching the world. */
  activate(element: HTMLElement): () => void {
    const named = async (name: string | undefined): Promise<Block | undefined> =>
      (await this.#foes)?.find(({ block }) => block.name === name)?.block;
    element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name !== "count") return;
      this.#count = value;
      this.#report.clearError();
      this.redraw();
    });
    handleClicks(element, {
      pasteBlock: () => openPasteWindow(this.#ruleset),
      placeFoe: ({ name }) =>
        this.#report.run(async () => {
          const block = await named(name);
          return block && makeFoes(this.#ruleset, block, Number(typedNumber(this.#count)), true);
        }),
      removeFoe: ({ name = "" }) => this.#report.run(() => keepFoe(this.#ruleset, name, undefined)),
      undo: () => this.#report.undo(),
    });
    const watcher = (): void => {
      this.#foes = undefined;
      this.redraw();
    };
    foeWatchers.add(watcher);
    return () => foeWatchers.delete(watcher);
  }
}
