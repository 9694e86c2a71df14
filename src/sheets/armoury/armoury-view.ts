import { valueAt } from "../../core/data";
import { nameKey } from "../../core/notation";
import type { Ruleset } from "../../core/ruleset";
import { clientLanguage } from "../../foundry/language";
import { cellText } from "../../hosts/armoury/cells";
import { type GearList, gearLists } from "../../hosts/armoury/columns";
import { type Gear, gearKey } from "../../hosts/armoury/gear";
import type { Change, Preview } from "../../hosts/armoury/preview";
import { t } from "../../hosts/armoury/strings";
import { tell } from "../../hosts/notify";

/** For each list. More would slow the search down, and nobody reads that far. */
const MAX_SHOWN = 100;
const CHANGES: Change[] = ["replaced", "added", "unchanged"];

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

interface PreviewView {
  intro: string;
  notes: string[];
  problemsTitle: string;
  problems: string[];
  groups: { change: Change; title: string; rows: { name: string; detail: string }[] }[];
  /** Importing it would change nothing. */
  isIdle: boolean;
}

export interface ArmouryView {
  intro: string;
  search: string;
  sections: SectionView[];
  preview?: PreviewView;
  isGM: boolean;
  status?: string;
  error?: string;
}

function detailOf({ data }: Gear, list: GearList | undefined): string {
  const figures = (list?.columns ?? []).flatMap((column) => {
    const value = valueAt(data, column.path) ?? false;
    const isFullMagazine = column.key === "loaded" && column.field.shared && value === data.capacity;
    if (value === false || isFullMagazine) return [];
    if (value === true) return [tell(column.label)];
    return [tell(t("figure", { label: column.label, value: cellText(column, value, clientLanguage) }))];
  });
  return figures.join(" · ");
}

/** Everything, worked out once so that each key pressed only filters it. `own` is the gear that the GM imported. */
export function sectionsOf(rules: Ruleset, gear: Gear[], own: Gear[]): Section[] {
  const ownKeys = new Set(own.map(gearKey));
  const { compare } = new Intl.Collator(clientLanguage.code, { numeric: true });
  return gearLists(rules).map((list) => {
    const title = tell(list.label);
    const rows = gear
      .filter((piece) => piece.list === list.list)
      .map((piece) => {
        const [key, name, detail] = [gearKey(piece), piece.name, detailOf(piece, list)];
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

export function previewView(rules: Ruleset, { name, rows, problems, notes }: Preview): PreviewView {
  const lists = gearLists(rules);
  const groups = CHANGES.flatMap((change) => {
    const gear = rows.filter((row) => row.change === change).map((row) => row.gear);
    const listed = (change === "unchanged" ? [] : gear).map((piece) => {
      const list = lists.find((each) => each.list === piece.list);
      return { name: piece.name, detail: `${tell(list?.label ?? "")} · ${detailOf(piece, list)}` };
    });
    return gear.length > 0
      ? [{ change, title: tell(t(`change.${change}`, { count: gear.length })), rows: listed }]
      : [];
  });
  return {
    intro: tell(t("preview", { name })),
    notes: notes.map(tell),
    problemsTitle: tell(t("problems", { count: problems.length })),
    problems: problems.map(tell),
    groups,
    isIdle: rows.every(({ change }) => change === "unchanged"),
  };
}
