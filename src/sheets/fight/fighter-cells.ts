// The part of a row that comes from the fighter's own data. It is worked out again only when that changes.
import { hasLeftFight } from "../../combat/turns/fallen";
import { type Glance, glanceAt } from "../../combat/turns/fighters";
import { sharedOf } from "../../core/common";
import { childOf } from "../../core/data";
import { isPlainWound, toneOf } from "../../core/fighter-state";
import { labelOf } from "../../core/labels";
import type { Offer, Panel } from "../../core/panels";
import { orRefusal, Refusal } from "../../core/refusal";
import type { Game } from "../../core/ruleset";
import type { FoundryActor } from "../../foundry/documents";
import { statusNames } from "../../foundry/statuses";
import { tell } from "../../hosts/notify";
import { optionsOf } from "../../hosts/settings";
import type { Seat } from "../../hosts/storage/fighters";
import { UNARMED } from "../../hosts/storage/recognise";
import { weaponsOf } from "../../hosts/storage/weapons";
import { findWielded } from "../../hosts/storage/wielded";

export interface WeaponCell {
  id: string;
  name: string;
  magazine: string;
  isEmpty: boolean;
  reload?: Offer;
}

export interface FighterCells {
  error?: string;
  isDown: boolean;
  isOut: boolean;
  /** "Unconscious" or "Dead", and then the rest. */
  down: string;
  conditions: string;
  gauges: { label: string; value: string; percent: number; tone: string }[];
  armour: string;
  budget?: { label: string; value: string };
  weapons: WeaponCell[];
  damage?: Offer;
  heal?: Offer;
}

export interface FighterReading {
  actor: FoundryActor;
  /** Undefined when its data is bad. */
  fighter?: Game["fighter"];
  cells: FighterCells;
}

const BLANK: FighterCells = {
  isDown: false,
  isOut: false,
  down: "",
  conditions: "",
  gauges: [],
  armour: "",
  weapons: [],
};

function weaponCell({ rules, fighter }: Glance, actor: FoundryActor, id: string): WeaponCell {
  const { name, read } = findWielded(rules, actor, id);
  const weapon = orRefusal(read);
  // Its attack then asks what is missing, or says what is wrong.
  if (weapon instanceof Refusal) return { id, name: tell(name), magazine: "", isEmpty: false };
  const { loaded, capacity } = sharedOf(rules.schemas.weapon, weapon);
  return {
    id,
    name: tell(name),
    magazine: loaded === undefined ? "" : [loaded, capacity ?? []].flat().join(" / "),
    isEmpty: loaded === 0,
    reload: rules.sheet.weapon(weapon, fighter).offers.find(({ operation }) => operation === "reload"),
  };
}

/** Its state, what is ticked on its sheet, and its status icons, each once. The tracks already say "Wounded". */
function conditionsOf({ rules, fighter, state }: Glance, actor: FoundryActor, panels: Panel[]): string[] {
  const { field } = rules.schemas.fighter;
  const ticked = panels
    .flatMap(({ toggles = [] }) => toggles)
    .flatMap((key) => {
      const own = field.kind === "group" && childOf(fighter, key) === true && field.fields[key];
      return own ? [labelOf({ ruleset: rules.id, key, field: own })] : [];
    });
  const texts = [
    ...state.words.filter((word) => !isPlainWound(word)).map(({ text }) => text),
    ...ticked,
    ...statusNames(actor.statuses),
  ];
  return [...new Set(texts.map(tell))];
}

export function readCells(actor: FoundryActor, seat: () => Seat): FighterReading {
  const glance = glanceAt(seat);
  if (glance instanceof Refusal) return { actor, cells: { ...BLANK, error: tell(glance.reason) } };
  const { rules, fighter, state } = glance;
  const panels = rules.sheet.panels(fighter, optionsOf(rules));
  const offered = (name: string): Offer | undefined =>
    panels.flatMap(({ offers = [] }) => offers).find(({ operation }) => operation === name);
  const held = weaponsOf(actor, rules.id).map(({ id }) => id ?? "");
  const isDown = state.condition !== "active";
  const conditions = conditionsOf(glance, actor, panels);
  const cells: FighterCells = {
    isDown,
    isOut: hasLeftFight(actor, state),
    down: tell(conditions.slice(0, Number(isDown))),
    conditions: tell(conditions.slice(Number(isDown))),
    gauges: state.gauges.map(({ label, value, left, countsUp }) => ({
      label: tell(label),
      value: tell(value),
      percent: Math.round(100 * (countsUp ? 1 - left : left)),
      tone: countsUp && toneOf(left) === "sound" ? "hurt" : toneOf(left),
    })),
    armour: tell(state.armour ?? ""),
    budget: state.budget && { label: tell(state.budget.label), value: tell(state.budget.value) },
    weapons: [...held, ...(rules.descriptor.hasUnarmed ? [UNARMED] : [])].map((id) => weaponCell(glance, actor, id)),
    damage: offered("takeDamage"),
    heal: state.healing ?? offered("heal"),
  };
  return { actor, fighter, cells };
}
