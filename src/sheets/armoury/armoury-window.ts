import type { Ruleset } from "../../core/ruleset";
import type { Text } from "../../core/text";
import { clientLanguage } from "../../foundry/language";
import { MODULE_ID } from "../../foundry/module";
import { builtInGear, rowKey, withGear } from "../../hosts/armoury/gear";
import type { Gear } from "../../hosts/armoury/gear-schema";
import { watchArmoury } from "../../hosts/armoury/setting";
import { removeWorldGear, worldGear } from "../../hosts/armoury/store";
import { t } from "../../hosts/armoury/strings";
import { attempt, reasonOf, tell } from "../../hosts/notify";
import { gameName } from "../../hosts/rules";
import { type ClickHandlers, handleClicks } from "../clicks";
import { confirmRemoval } from "../confirm-removal";
import { handleFiles, pickFile } from "../file-input";
import { startGearDrag } from "../gear-drag";
import { FoeShelf, type ShelfView } from "../stat-blocks/foe-shelf";
import { FusilladeWindow } from "../window";
import { type ArmouryView, searchView, type Section, sectionsOf } from "./armoury-view";
import type { GearImport } from "./gear-import";

const WINDOW_ID = `${MODULE_ID}-armoury`;

/** The fighter whose sheet opened the armoury, and who gets what is clicked. */
export interface Recipient {
  rules: Ruleset;
  name: string;
  /** False if the user cancelled. */
  add(gear: Gear): Promise<boolean>;
}

class ArmouryWindow extends FusilladeWindow<ArmouryView & { foes?: ShelfView }> {
  protected readonly template = "armoury";
  #recipient: Recipient;
  #gear: Gear[] = [];
  #sections: Section[] = [];
  #search = "";
  readonly #foes = new FoeShelf(() => this.redraw());
  #import: GearImport | undefined;
  #pasted: ArmouryView["pasted"];
  #status: Text | undefined;
  #error: Text | undefined;

  constructor(recipient: Recipient) {
    super({ id: WINDOW_ID, title: tell(t("title")), icon: "fa-toolbox", width: 540 });
    this.#recipient = recipient;
  }

  setRecipient(recipient: Recipient): void {
    if (recipient.rules.id !== this.#recipient.rules.id) this.#import = undefined;
    [this.#recipient, this.#status, this.#error] = [recipient, undefined, undefined];
    this.#load();
  }

  focusOn(selector: string): void {
    this.element.querySelector<HTMLElement>(selector)?.focus();
  }

  protected async view(): Promise<ArmouryView & { foes?: ShelfView }> {
    const foes = await this.#foes.view(this.#recipient.rules.id, this.#search);
    const { rules, name } = this.#recipient;
    return {
      intro: tell(t("intro", { name, game: gameName(rules.id) })),
      search: this.#search,
      foes,
      sections: searchView(this.#sections, this.#search),
      preview: this.#import?.view,
      pasted: this.#pasted,
      isGM: game.user.isGM,
      status: this.#status && tell(this.#status),
      error: this.#error && tell(this.#error),
    };
  }

  protected activate(element: HTMLElement): void {
    handleClicks(element, this.#clicks());
    this.whenClosed(this.#foes.activate(element));
    handleFiles(element, (file) => attempt(() => this.#report(() => this.#read(file))));
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "rows") this.#pasted = { rows: value };
      if (name !== "search") return;
      this.#search = value;
      this.redraw();
    });
    element.addEventListener("change", ({ target }) => {
      const { dataset, value } = target as HTMLSelectElement;
      if (dataset.column) attempt(() => this.#report(() => this.#assign(Number(dataset.column), value)));
    });
    // A spreadsheet's rows are no search, wherever they are pasted.
    element.addEventListener("paste", (event) => {
      const rows = event.clipboardData?.getData("text/plain") ?? "";
      const isTable = /\t/.test(rows) && /\n/.test(rows.trim());
      if (!game.user.isGM || !isTable || (event.target as HTMLElement).tagName === "TEXTAREA") return;
      event.preventDefault();
      attempt(() => this.#report(() => this.#readPasted(rows)));
    });
    element.addEventListener("dragstart", (event) => {
      const gear = this.#find((event.target as HTMLElement).dataset?.gear);
      if (gear) startGearDrag(event, gear);
    });
    this.whenClosed(
      watchArmoury(() => {
        this.#load();
        this.redraw();
      }),
    );
  }

  /** The built-in gear is still offered when the world's cannot be read. */
  #load(): void {
    const { rules } = this.#recipient;
    let own: Gear[] = [];
    try {
      own = worldGear().filter(({ ruleset }) => ruleset === rules.id);
    } catch (error) {
      this.#error = reasonOf(error);
    }
    this.#gear = withGear(builtInGear(rules, clientLanguage), own);
    this.#sections = sectionsOf(rules, this.#gear, own);
  }

  #find(key: string | undefined): Gear | undefined {
    return this.#gear.find((gear) => rowKey(gear) === key);
  }

  /** A failure stays in the window, where there is time to read it. */
  async #report(work: () => Promise<unknown>): Promise<void> {
    [this.#status, this.#error] = [undefined, undefined];
    await work().catch((error: unknown) => (this.#error = reasonOf(error)));
    this.redraw();
  }

  async #add(gear: Gear | undefined): Promise<void> {
    if (!gear) return;
    const recipient = this.#recipient;
    if (await recipient.add(gear)) this.#status = t("status.added", { gear: gear.name, name: recipient.name });
  }

  async #discard(gear: Gear | undefined): Promise<void> {
    if (gear && (await confirmRemoval(t("confirmDiscard", { name: gear.name })))) await removeWorldGear(gear);
  }

  async #read(file: File): Promise<void> {
    const { rules } = this.#recipient;
    const started = await (await import("./gear-import")).startImport(file, rules);
    if (rules.id !== this.#recipient.rules.id) return;
    this.#import = started;
    await this.render();
    this.focusOn("[data-fusillade=preview]");
  }

  #readPasted(rows: string): Promise<void> {
    return this.#read(new File([rows], tell(t("paste.name"))));
  }

  async #assign(column: number, meaning: string): Promise<void> {
    const before = this.#import;
    const after = await before?.assign(column, meaning);
    if (this.#import === before) this.#import = after;
  }

  async #openPasteBox(): Promise<void> {
    this.#pasted = { rows: "" };
    await this.render();
    this.focusOn("[name=rows]");
  }

  async #confirm(): Promise<void> {
    this.#status = t("status.imported", { count: (await this.#import?.confirm()) ?? 0 });
    this.#pasted = undefined;
    await this.#goBack();
  }

  /** From a preview of pasted rows, back to those rows, so that they can be mended. */
  async #goBack(): Promise<void> {
    if (!this.#import) this.#pasted = undefined;
    this.#import = undefined;
    await this.render();
    this.focusOn("[name=search], [name=rows]");
  }

  async #export(format: "csv" | "json"): Promise<void> {
    const { rules } = this.#recipient;
    const text =
      format === "csv"
        ? (await import("../../hosts/armoury/csv")).csvText(rules, this.#gear, clientLanguage)
        : (await import("../../hosts/armoury/json")).gearJson(rules, this.#gear, clientLanguage);
    const type = format === "csv" ? "text/csv" : "application/json";
    foundry.utils.saveDataToFile(text, type, `${WINDOW_ID}-${rules.id}.${format}`);
  }

  #clicks(): ClickHandlers {
    return {
      add: ({ key }) => this.#report(() => this.#add(this.#find(key))),
      discard: ({ key }) => this.#report(() => this.#discard(this.#find(key))),
      import: () => pickFile(this.element),
      pasteRows: () => this.#report(() => this.#openPasteBox()),
      previewRows: () => this.#report(() => this.#readPasted(this.#pasted?.rows ?? "")),
      export: ({ format }) => this.#report(() => this.#export(format === "csv" ? "csv" : "json")),
      confirm: () => this.#report(() => this.#confirm()),
      cancel: () => this.#report(() => this.#goBack()),
    };
  }
}

/** There is one armoury. Opening it from another sheet changes its recipient. */
export async function openArmoury(recipient: Recipient): Promise<void> {
  const existing = foundry.applications.instances.get(WINDOW_ID);
  const armoury = existing instanceof ArmouryWindow ? existing : new ArmouryWindow(recipient);
  armoury.setRecipient(recipient);
  await armoury.open();
  armoury.bringToFront();
  armoury.focusOn("[name=search]");
}
