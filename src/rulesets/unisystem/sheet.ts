import { isTreated, medicinePanel, supplyDetail } from "../../core/care";
import { clamp } from "../../core/data";
import type { Bar, Figure, Offer, Panel, Row } from "../../core/panels";
import { reloadOffers } from "../../core/reload";
import type { Sheet } from "../../core/ruleset";
import { totalOf } from "../../core/steps";
import { say, signed, type Value } from "../../core/text";
import { ammunitionOffers } from "./change-ammunition";
import { declarationDetail, declareOffer } from "./declaration";
import { writtenCode } from "./dice-code";
import { gear } from "./gear";
import { luckLeft } from "./luck";
import { actionsTaken, turnPenalties } from "./multiple-actions";
import { guardSkill } from "./round-operations";
import type { Fighter, Options, Unisystem, Weapon } from "./schemas";
import { usualAttribute } from "./skills";
import { t } from "./strings";
import { GUARDS } from "./tables";
import { zoneTexts } from "./throw";
import { conditionOf, isNearDeath, isSpent, lifeLost, testOffers, woundPenalties } from "./vitality";

const GUARD_OPERATIONS = { totalDefence: "totalDefence", cover: "takeCover" } as const;

function pointsBar(label: Value, points: number, maximum: number): Bar {
  const share = clamp(points / maximum, 0, 1);
  const segments = [{ share, label: points }, { share: 1 - share }];
  return { label, segments: segments.filter((segment) => segment.share > 0) };
}

function crippledRows({ crippled }: Fighter): Row[] {
  return crippled.map((limb) => ({
    label: t(`choice.location.${limb}`),
    detail: t(`sheet.crippled.${limb}`),
    alert: true,
    offers: [{ operation: "restoreLimb", label: t("operation.restoreLimb"), input: { limb } }],
  }));
}

function healOffers({ life, maxLife, endurance, maxEndurance }: Fighter): Offer[] {
  const input = { lifeRegained: Math.max(0, maxLife - life), enduranceRegained: Math.max(0, maxEndurance - endurance) };
  return life < maxLife || endurance < maxEndurance ? [{ operation: "heal", label: t("operation.heal"), input }] : [];
}

function pointsFigure(label: Value, points: number, maximum: number): Figure {
  return { label, value: t("sheet.points", { points, maximum }), alert: points <= 0 };
}

/** The undead have Dead Points, and neither Endurance nor wounds. */
export function pools({ life, maxLife, endurance, maxEndurance, weakSpot }: Fighter): [Value, number, number][] {
  if (weakSpot) return [[t("undead.points"), life, maxLife]];
  return [
    [t("field.life"), life, maxLife],
    [t("field.endurance"), endurance, maxEndurance],
  ];
}

function conditionPanel(fighter: Fighter, options: Options): Panel {
  const { weakSpot, luck, luckSpent } = fighter;
  const penalty = totalOf(woundPenalties(fighter, options, "actor"));
  return {
    title: t("sheet.condition"),
    figures: [
      ...pools(fighter).map((pool) => pointsFigure(...pool)),
      weakSpot
        ? { label: t("undead.spot"), value: t(`choice.weakSpot.${weakSpot}`) }
        : { label: t("sheet.wounds"), value: signed(penalty), alert: penalty < 0 },
      { label: say("sheet.initiative"), value: `d10 + ${fighter.dexterity}` },
      ...(luck > 0 ? [pointsFigure(t("field.luck"), luckLeft(fighter), luck)] : []),
    ],
    bars: pools(fighter).map((pool) => pointsBar(...pool)),
    rows: crippledRows(fighter),
    toggles: [...(isSpent(fighter) ? ["staysConscious"] : []), ...(isNearDeath(fighter) ? ["stabilised"] : []), "dead"],
    offers: [
      ...testOffers(fighter),
      { operation: "takeDamage", label: t("operation.takeDamage"), input: { damageType: "blunt" } },
      ...(fighter.dead ? [] : healOffers(fighter)),
      ...(luckSpent > 0 ? [{ operation: "refreshLuck", label: t("operation.refreshLuck") }] : []),
    ],
  };
}

function roundRows(fighter: Fighter): Row[] {
  const { declared, place, guard, turn } = fighter;
  const penalty = signed(totalOf(turnPenalties(fighter, "defence")));
  const done = turn.map(({ mode }) => t(`choice.mode.${mode}`));
  return [
    ...(declared ? [{ label: t("field.declared"), detail: declarationDetail(declared) }] : []),
    ...(place === undefined ? [] : [{ label: t("round.place", { place }) }]),
    ...(guard ? [{ label: t("round.guard", { guard: t(`choice.kind.${guard.kind}`), total: guard.total }) }] : []),
    ...(done.length > 0 ? [{ label: t("sheet.done"), detail: [...done, t("sheet.nextDefence", { penalty })] }] : []),
  ];
}

function roundOffers(fighter: Fighter): Offer[] {
  if (conditionOf(fighter) !== "active" || fighter.guard) return [];
  const guards = GUARDS.map((kind) => {
    const operation = GUARD_OPERATIONS[kind];
    return { operation, label: t(`operation.${operation}`), input: { defence: guardSkill(fighter, kind) } };
  });
  return [
    declareOffer(fighter),
    { operation: "changePlace", label: t("operation.changePlace"), input: { place: fighter.place ?? 0 } },
    ...(actionsTaken(fighter).length === 0 ? guards : []),
  ];
}

function roundPanel(fighter: Fighter): Panel {
  const toggles = fighter.changed ? ["changed"] : [];
  return { title: t("sheet.round"), rows: roundRows(fighter), toggles, offers: roundOffers(fighter) };
}

function skillsPanel(fighter: Fighter): Panel {
  const rows = Object.entries(fighter.skills).map(([skill, level]) => {
    const attribute = usualAttribute(fighter, skill);
    return {
      label: `${skill} ${level}`,
      detail: t("sheet.skillRoll", { attribute: t(`field.${attribute}`), bonus: signed(fighter[attribute] + level) }),
      offers: [{ operation: "skillTest", label: t("sheet.roll"), input: { skill, attribute } }],
    };
  });
  return {
    title: say("field.skills"),
    rows,
    offers: [
      { operation: "skillTest", label: t("sheet.rollSkill") },
      { operation: "skillTest", label: t("sheet.rollAttribute"), input: { basis: "simple", attribute: "dexterity" } },
    ],
  };
}

function damageDetail(weapon: Weapon): Value[] {
  const { damage, damageType, modes } = weapon;
  const strikes = damage !== undefined && modes.some((mode) => mode !== "throw");
  return [
    ...(strikes ? [writtenCode(String(damage)), t(`choice.damageType.${damageType}`)] : []),
    ...(modes.includes("throw") ? zoneTexts(weapon) : []),
  ];
}

export const sheet: Sheet<Unisystem> = {
  panels: (fighter, options) => [conditionPanel(fighter, options), roundPanel(fighter), skillsPanel(fighter)],
  medicine: (fighter) =>
    medicinePanel({ supplies: fighter.supplies, isTreated: isTreated(fighter, lifeLost(fighter)) }),
  weapon: (weapon) => ({
    detail: [...damageDetail(weapon), ...(weapon.scope > 0 ? [t("sheet.scope", { bonus: signed(weapon.scope) })] : [])],
    offers: [...reloadOffers(weapon), ...ammunitionOffers(weapon)],
  }),
  entry(list, index, { armour, supplies }) {
    if (list === "supplies") return supplyDetail(supplies[index]);
    const piece = armour[index];
    return piece ? [String(piece.value), ...piece.covers.map((location) => t(`choice.location.${location}`))] : [];
  },
  newWeapon: { damage: "D6x4", ranges: [3, 10, 20, 60, 120], modes: ["semiAuto"], loaded: 15, capacity: 15 },
  gear,
  words: async () => (await import("./words")).words,
};
