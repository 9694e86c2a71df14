import type { WeaponBase } from "../../core/common";
import { valueAt } from "../../core/data";
import { nameKey } from "../../core/notation";
import { orRefusal } from "../../core/refusal";
import { isOnlyForMelee } from "../../core/reload";
import type { Ruleset } from "../../core/ruleset";
import { clientLanguage } from "../../foundry/language";
import { cellText } from "../../hosts/armoury/cells";
import { type GearList, gearLists } from "../../hosts/armoury/columns";
import { checkGear, rowKey, WEAPONS } from "../../hosts/armoury/gear";
import type { Gear } from "../../hosts/armoury/gear-schema";
import { t } from "../../hosts/armoury/strings";
import { tell } from "../../hosts/notify";
import type { PreviewView } from "./preview-view";

/** For each list. More would slow the search down, and nobody reads that far. */
const MAX_SHOWN = 100;
const PLAIN = ["damage", "damageType", "category", "type", "calibre", "size", "mechanism", "modes"];

interface GearRow {
  key: string;
  name: string;
  detail: string;
  isOwn: boolean;
  searched: string;
}

export interface Section {
  title: string;
  rows: GearRow[];
}

interface SectionView {
  title: string;
  rows: (GearRow & { add: string; discard: string })[];
  more: string | false;
}

export interface ArmouryView {
  intro: string;
  search: string;
  sections: SectionView[];
  preview?: PreviewView;
  /** Set while the box for pasted rows is shown. */
  pasted?: { rows: string };
  isGM: boolean;
  status?: string;
  error?: string;
}

function isForMelee(rules: Ruleset, gear: Gear): boolean {
  return gear.list === WEAPONS && orRefusal(() => isOnlyForMelee(rules, checkGear(rules, gear) as WeaponBase)) === true;
}

/** `isBrief` leaves out the labels of the figures that explain themselves. */
export function detailOf(rules: Ruleset, gear: Gear, list: GearList | undefined, isBrief = false): string {
  const { data } = gear;
  const isMelee = isForMelee(rules, gear);
  const figures = (list?.columns ?? []).flatMap((column) => {
    const value = valueAt(data, column.path) ?? false;
    const isMagazine = column.field.shared && (column.key === "loaded" || column.key === "capacity");
    const isFull = column.key === "loaded" && value === data.capacity;
    const saysMelee = column.key === "melee" || column.key === "modes";
    if (value === false || (isMagazine && (isMelee || isFull)) || (isMelee && saysMelee)) return [];
    if (value === true) return [tell(column.label)];
    const text = cellText(column, value, clientLanguage);
    const isPlain =
      isBrief && gear.list === WEAPONS && typeof value !== "number" && PLAIN.includes(column.path.join("."));
    return [isPlain ? text : tell(t("figure", { label: column.label, value: text }))];
  });
  return [...(isMelee ? [tell(t("melee"))] : []), ...figures].join(" · ") || tell(t("atZero"));
}

/** Everything, worked out once so that each key pressed only filters it. `own` is the gear that the GM imported. */
export function sectionsOf(rules: Ruleset, gear: Gear[], own: Gear[]): Section[] {
  const ownKeys = new Set(own.map(rowKey));
  const { compare } = new Intl.Collator(clientLanguage.code, { numeric: true });
  return gearLists(rules).map((list) => {
    const title = tell(list.label);
    const rows = gear
      .filter((piece) => piece.list === list.list)
      .map((piece) => {
        const [key, name, detail] = [rowKey(piece), piece.name, detailOf(rules, piece, list, true)];
        return { key, name, detail, isOwn: ownKeys.has(key), searched: nameKey(`${name}·${title}·${detail}`) };
      });
    return { title, rows: rows.sort((left, right) => compare(left.name, right.name)) };
  });
}

/** The gear that has every word of the search in its name, its list or its figures. */
export function searchView(sections: Section[], search: string): SectionView[] {
  const words = search.split(/\s+/).map(nameKey);
  return sections.flatMap(({ title, rows }) => {
    const found = rows.filter(({ searched }) => words.every((word) => searched.includes(word)));
    const shown = found.slice(0, MAX_SHOWN).map((row) => ({
      ...row,
      add: tell(t("add", { name: row.name })),
      discard: tell(t("discard", { name: row.name })),
    }));
    const more = found.length > MAX_SHOWN && tell(t("more", { count: found.length - MAX_SHOWN }));
    return found.length > 0 ? [{ title, rows: shown, more }] : [];
  });
}
