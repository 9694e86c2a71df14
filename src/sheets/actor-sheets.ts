import { say } from "../core/text";
import type { FoundryActor, FoundryItem } from "../foundry/documents";
import { onHook } from "../foundry/hooks";
import { allowShortcuts } from "../foundry/keys";
import { stringKey } from "../foundry/language";
import { watchBindings } from "../hosts/bindings/setting";
import { adapterFor, loadAdapter } from "../hosts/links/system-links";
import { attempt, tell } from "../hosts/notify";
import { tableSetting } from "../hosts/settings";
import { isWeapon } from "../hosts/storage/recognise";
import { actOnce, handleClicks } from "./clicks";
import { makeWeaponDraggable } from "./hotbar";
import { openCombatSheet } from "./on-demand";

const ICON = "fa-solid fa-crosshairs";
const CONTROL_CLASS = "fusillade-attack";
/** Item rows have no standard markup. These are the attributes that game systems use. */
const ROW_ATTRIBUTES = ["data-item-id", "data-document-id", "data-entry-id", "data-document-uuid", "data-uuid"];
/** What names an item and is no row, but one of its controls. */
const CONTROLS = "a, button, span[data-action]";

async function attack(actor: FoundryActor, item: FoundryItem, { shiftKey }: MouseEvent): Promise<void> {
  await (await import("../combat/request/launch")).launchAttack(actor, item.id ?? "", shiftKey);
}

const takenOver = new WeakSet<HTMLElement>();

/** The name that opens the item has its own listener. Past it, the click would start the system's attack too. */
function keepFromRow(link: Element): void {
  if (link.matches(".item-edit:not([data-action])"))
    link.addEventListener("click", (event) => event.stopPropagation(), { once: true });
}

/** Catches the system's own attack click on its way down, so that one attack runs and never both. */
function takeOverClicks(actor: FoundryActor, root: HTMLElement): void {
  if (takenOver.has(root)) return;
  takenOver.add(root);
  const listener = (event: MouseEvent): void => {
    const target = event.target as Element;
    const selector = adapterFor()?.attackClick;
    const control = selector && !target.closest(`.${CONTROL_CLASS}`) ? target.closest(selector) : null;
    const item = actor.items.get(control?.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    // Where the whole row attacks, the links and fields inside it keep their own jobs.
    const inner = target.closest("a, button, input, select, [data-action], .item-edit");
    const isOtherControl = inner !== null && inner !== control && control?.contains(inner) === true;
    if (!item || !actor.isOwner || !isWeapon(item) || !tableSetting("takeClicks")) return;
    if (isOtherControl) return keepFromRow(inner);
    event.preventDefault();
    event.stopImmediatePropagation();
    actOnce(event, { owner: item.uuid, data: { fusillade: "attack" } }, () => attack(actor, item, event));
  };
  root.addEventListener("click", listener, { capture: true });
}

function attackControl(actor: FoundryActor, item: FoundryItem, page: Document): HTMLElement {
  const label = tell(say("control.attack", { weapon: item.name }));
  const control = Object.assign(page.createElement("button"), {
    type: "button",
    className: CONTROL_CLASS,
    title: label,
  });
  control.dataset.fusillade = "attack";
  control.setAttribute("aria-label", label);
  control.append(Object.assign(page.createElement("i"), { className: ICON, inert: true }));
  handleClicks(control, { attack: (_, event) => attack(actor, item, event) }, item.uuid);
  allowShortcuts([control]);
  makeWeaponDraggable(control, item);
  return control;
}

/** The outermost elements that name the item: a row's own buttons often repeat its id. */
function rowsOf(root: HTMLElement, item: FoundryItem): Element[] {
  const selector = ROW_ATTRIBUTES.map((name) => `[${name}="${name.endsWith("uuid") ? item.uuid : item.id}"]`).join();
  return [...root.querySelectorAll(selector)].filter(
    (row) => !row.parentElement?.closest(selector) && !row.matches("input, select, img"),
  );
}

/** Where only loose controls name the item, such as Attack and Reload, one crosshair goes before the first. */
function placeControls(rows: Element[], create: () => HTMLElement): void {
  const { controlHolder, attackClick = ":not(*)" } = adapterFor() ?? {};
  const served = new Set<Element | null>();
  for (const row of rows) {
    if (!row.matches(CONTROLS)) {
      const holder =
        (controlHolder && row.querySelector(controlHolder)) || (row.matches("tr") ? row.firstElementChild : row);
      holder?.prepend(create());
    } else if (!served.has(row.parentElement) && row.matches(`:not(button), ${attackClick}`)) {
      served.add(row.parentElement);
      row.before(create());
    }
  }
}

/** A V2 sheet keeps the parts that it did not redraw, so earlier controls are cleared first. */
function addAttackControls(actor: FoundryActor, root: HTMLElement): void {
  for (const stale of root.querySelectorAll(`.${CONTROL_CLASS}`)) stale.remove();
  if (!actor.isOwner || actor.uuid.startsWith("Compendium.")) return;
  takeOverClicks(actor, root);
  for (const item of actor.items.filter(isWeapon))
    placeControls(rowsOf(root, item), () => attackControl(actor, item, root.ownerDocument));
}

const drawn = new Map<HTMLElement, FoundryActor>();

function decorate(actor: FoundryActor, root: HTMLElement | undefined): void {
  if (!root) return;
  for (const earlier of drawn.keys()) if (!earlier.isConnected) drawn.delete(earlier);
  drawn.set(root, actor);
  addAttackControls(actor, root);
}

/** What counts as a weapon changes when the adapter has loaded, and with the bindings. */
function decorateAgain(): void {
  for (const [root, actor] of drawn) if (root.isConnected) addAttackControls(actor, root);
}

const entryLabel = (): string => stringKey(say("control.sheet").key);

export function hasHeaderEntry(entries: { label?: string }[]): boolean {
  return entries.some(({ label }) => label === entryLabel());
}

/** What differs between the header of a V1 sheet and that of a V2 sheet. */
type HeaderAction = { class: string; onclick(): void } | { action: string; visible: boolean; onClick(): void };

function headerEntry(actor: FoundryActor, entries: object[], more: (open: () => void) => HeaderAction): void {
  if (!actor.isOwner || actor.uuid.startsWith("Compendium.") || hasHeaderEntry(entries)) return;
  entries.unshift({ label: entryLabel(), icon: ICON, ...more(() => attempt(() => openCombatSheet(actor))) });
}

/** Some game systems build an actor's sheet on DocumentSheetV2, which also serves its settings, and other documents. */
function onSheetV2<Given>(event: string, handler: (actor: FoundryActor, given: Given) => void): void {
  onHook(`${event}ActorSheetV2`, (app: { document: FoundryActor }, given: Given) => handler(app.document, given));
  onHook(`${event}DocumentSheetV2`, (app: { document: FoundryActor }, given: Given) => {
    const { document: shown } = app;
    if (shown.documentName === "Actor" && (shown.sheet as object | null) === app) handler(shown, given);
  });
}

/** Puts the module's controls on every game system's actor sheets, ApplicationV1 and V2 alike. */
export function decorateActorSheets(): void {
  attempt(() => loadAdapter().then(decorateAgain));
  watchBindings(decorateAgain);
  // After the first render the hook is given the template's own nodes, the first of which may be a comment.
  onHook("renderActorSheet", (app: { actor: FoundryActor; element: ArrayLike<HTMLElement> }) =>
    decorate(app.actor, app.element[0]),
  );
  onSheetV2("render", decorate);
  onHook("getActorSheetHeaderButtons", (app: { actor: FoundryActor }, buttons: object[]) =>
    headerEntry(app.actor, buttons, (onclick) => ({ class: "fusillade-sheet", onclick })),
  );
  onSheetV2("getHeaderControls", (actor, controls: object[]) =>
    headerEntry(actor, controls, (onClick) => ({ action: "fusilladeSheet", visible: true, onClick })),
  );
}
