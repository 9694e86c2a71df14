import type { Ruleset } from "../../core/ruleset";
import type { Text } from "../../core/text";
import { clientLanguage } from "../../foundry/language";
import { MODULE_ID } from "../../foundry/module";
import { builtInGear, type Gear, gearKey, withGear } from "../../hosts/armoury/gear";
import type { Preview } from "../../hosts/armoury/preview";
import { watchArmoury } from "../../hosts/armoury/setting";
import { addWorldGear, removeWorldGear, worldGear } from "../../hosts/armoury/store";
import { t } from "../../hosts/armoury/strings";
import { attempt, reasonOf, tell } from "../../hosts/notify";
import { gameName } from "../../hosts/rules";
import { type ClickHandlers, handleClicks } from "../clicks";
import { confirmRemoval } from "../confirm-removal";
import { handleFiles, pickFile } from "../file-input";
import { startGearDrag } from "../gear-drag";
import { FusilladeWindow } from "../window";
import { type ArmouryView, previewView, searchView, type Section, sectionsOf } from "./armoury-view";

const WINDOW_ID = `${MODULE_ID}-armoury`;

/** The fighter whose sheet opened the armoury, and who gets what is clicked. */
export interface Recipient {
  rules: Ruleset;
  name: string;
  /** False if the user cancelled. */
  add(gear: Gear): Promise<boolean>;
}

class ArmouryWindow extends FusilladeWindow<ArmouryView> {
  protected readonly template = "armoury";
  #recipient: Recipient;
  #gear: Gear[] = [];
  #sections: Section[] = [];
  #search = "";
  #preview: Preview | undefined;
  #status: Text | undefined;
  #error: Text | undefined;

  constructor(recipient: Recipient) {
    super({ id: WINDOW_ID, title: tell(t("title")), icon: "fa-toolbox", width: 460 });
    this.#recipient = recipient;
  }

  setRecipient(recipient: Recipient): void {
    if (recipient.rules.id !== this.#recipient.rules.id) this.#preview = undefined;
    [this.#recipient, this.#status, this.#error] = [recipient, undefined, undefined];
    this.#load();
  }

  focusOn(selector: string): void {
    this.element.querySelector<HTMLElement>(selector)?.focus();
  }

  protected view(): ArmouryView {
    const { rules, name } = this.#recipient;
    return {
      intro: tell(t("intro", { name, game: gameName(rules.id) })),
      search: this.#search,
      sections: searchView(this.#sections, this.#search),
      preview: this.#preview && previewView(rules, this.#preview),
      isGM: game.user.isGM,
      status: this.#status && tell(this.#status),
      error: this.#error && tell(this.#error),
    };
  }

  protected activate(element: HTMLElement): void {
    handleClicks(element, this.#clicks());
    handleFiles(element, (file) => attempt(() => this.#report(() => this.#read(file))));
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name !== "search") return;
      this.#search = value;
      this.redraw();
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
    return this.#gear.find((gear) => gearKey(gear) === key);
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
    if (gear && (await confirmRemoval(t("confirmDiscard", { name: gear.name })))) await removeWorldGear(gearKey(gear));
  }

  async #read(file: File): Promise<void> {
    const { rules } = this.#recipient;
    const { previewFile } = await import("../../hosts/armoury/preview");
    const preview = await previewFile(file, rules, worldGear());
    if (rules.id !== this.#recipient.rules.id) return;
    this.#preview = preview;
    await this.render();
    this.focusOn("[data-fusillade=preview]");
  }

  async #confirm(): Promise<void> {
    const gear = (this.#preview?.rows ?? []).filter(({ change }) => change !== "unchanged").map((row) => row.gear);
    await addWorldGear(gear);
    this.#status = t("status.imported", { count: gear.length });
    await this.#closePreview();
  }

  async #closePreview(): Promise<void> {
    this.#preview = undefined;
    await this.render();
    this.focusOn("[name=search]");
  }

  async #export(format: "csv" | "json"): Promise<void> {
    const { rules } = this.#recipient;
    const text =
      format === "csv"
        ? (await import("../../hosts/armoury/csv")).csvText(rules, this.#gear, clientLanguage)
        : (await import("../../hosts/armoury/json")).gearJson(this.#gear);
    const type = format === "csv" ? "text/csv" : "application/json";
    foundry.utils.saveDataToFile(text, type, `${WINDOW_ID}-${rules.id}.${format}`);
  }

  #clicks(): ClickHandlers {
    return {
      add: ({ key }) => this.#report(() => this.#add(this.#find(key))),
      discard: ({ key }) => this.#report(() => this.#discard(this.#find(key))),
      import: () => pickFile(this.element),
      export: ({ format }) => this.#report(() => this.#export(format === "csv" ? "csv" : "json")),
      confirm: () => this.#report(() => this.#confirm()),
      cancel: () => this.#report(() => this.#closePreview()),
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
