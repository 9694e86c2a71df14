// What Foundry does with the scratch documents, outside an attack.
import { metresBetween } from "../combat/request/distance";
import { pause } from "../combat/network/referee-lease";
import { isSame } from "../core/data";
import { actorAt, flagOf, type FoundryActor, itemAt, tokenAt, updateFlags } from "../foundry/documents";
import { isVersion14 } from "../foundry/module";
import { deadStatus, hasStatusIcon } from "../foundry/statuses";
import { peek } from "../hosts/links/links";
import { switchIcons } from "../hosts/storage/writes";
import { hasHeaderEntry } from "../sheets/actor-sheets";
import { demand, overheard, Remark } from "./findings";
import { METRES_APART, type Scratch } from "./scratch";
import { t } from "./strings";

const SHEET_LOOKS = 40;
const LOOK_MS = 200;

/** Either generation of application. */
interface Sheet {
  element: HTMLElement | ArrayLike<HTMLElement> | null | undefined;
  render(force: boolean): unknown;
  close(options: { submit: boolean }): Promise<unknown>;
}

export async function probeUpdates({ hero, weapon, foe, base, tokens: [from, to] }: Scratch): Promise<void> {
  const [first, second] = [
    { kept: 1, list: [1, 2], cleared: { value: 1 } },
    { list: [3], cleared: null },
  ];
  const updates = await overheard(["updateActor"], async () => {
    await updateFlags(base, { probe: first });
    await updateFlags(foe(), { probe: second });
    await updateFlags(hero, { probe: first });
    await updateFlags(hero, { probe: second });
  });
  const holds = (actor: FoundryActor, value: object): boolean => isSame(flagOf(actor, "probe"), value);
  demand({
    "Actor#update": holds(hero, { ...first, ...second }),
    ActorDelta: holds(foe(), { ...first, ...second }) && holds(base, first),
    updateActor: updates.some(([actor, , , user]) => peek(actor, "uuid") === foe().uuid && user === game.user.id),
    fromUuidSync: actorAt(foe().uuid) === foe() && tokenAt(to.uuid) === to && itemAt(weapon.uuid) === weapon,
    "TokenDocument#actor": from.actor === hero && foe().token === to,
  });
}

export function probeDistance({ tokens: [from, to] }: Scratch): void {
  const metres = metresBetween(from, to);
  demand({ [`measurePath (${metres} m)`]: metres === METRES_APART });
}

/** A game system may drop a death that its own figures do not bear out, so that icon is the last choice. */
export async function probeIcons({ foe, base }: Scratch): Promise<void> {
  const status = ["prone", "unconscious", deadStatus()].find((id) => hasStatusIcon(id) && !foe().statuses.has(id));
  if (!status) throw new Remark("skipped", t("noIcons"));
  await switchIcons(foe(), { [status]: true });
  const isSet = foe().statuses.has(status) && !base.statuses.has(status);
  await switchIcons(foe(), { [status]: false });
  demand({ [`toggleStatusEffect (${status})`]: isSet && !foe().statuses.has(status) });
}

/** A first-generation sheet does not say when it has been drawn. */
export async function probeSheet({ hero }: Scratch): Promise<void> {
  const sheet = hero.sheet as unknown as Sheet;
  const hasControl = (): boolean => {
    const root = sheet.element instanceof HTMLElement ? sheet.element : sheet.element?.[0];
    return Boolean(root?.querySelector("[data-fusillade=attack]"));
  };
  try {
    const headers = await overheard(["getActorSheetHeaderButtons", "getHeaderControlsDocumentSheetV2"], async () => {
      await sheet.render(true);
      for (let looks = 0; looks < SHEET_LOOKS && !hasControl(); looks++) await pause(LOOK_MS);
    });
    // Version 14 may not ask for the entries of a header's menu until that is opened.
    const isDue = headers.length > 0 || !(isVersion14() && sheet.element instanceof HTMLElement);
    if (isDue) demand({ "header controls": headers.some(([, entries]) => hasHeaderEntry(entries as object[])) });
    if (!hasControl()) throw new Remark("warning", t("noControl"));
  } finally {
    await sheet.close({ submit: false });
  }
}
