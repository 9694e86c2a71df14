// Explosives: one roll at a point, then a zone for each of those near where it lands.
import { DIRECTIONS, metresFromLanding, rollDirection, type Scatter, scatterStep } from "../../core/area";
import { chartOf } from "../../core/damage-odds";
import { range } from "../../core/data";
import { Distribution } from "../../core/distribution";
import type { RollOdds, TargetOdds } from "../../core/odds";
import type { Attack, Impact, Target } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import type { Table } from "../../core/table";
import type { Text } from "../../core/text";
import { blastOf } from "./blow";
import { SUCCESS } from "./d10-test";
import { damageOdds } from "./damage-odds";
import type { Unisystem, Weapon } from "./schemas";
import { t } from "./strings";
import { suffer } from "./suffer";
import { zoneAt } from "./zones";

const MOST_CHARTED = 6;

function metresOff(total: number): number {
  return Math.max(0, SUCCESS - total);
}

export async function rollScatter(table: Table, total: number): Promise<{ scatter: Scatter; step: Step }> {
  const scatter = await rollDirection(table, metresOff(total));
  return { scatter, step: scatterStep(scatter) };
}

export function blastRadius({ zones = [] }: Weapon): number {
  return Math.max(0, ...zones.map(({ radius }) => radius));
}

export function zoneTexts({ zones = [] }: Weapon): Text[] {
  return zones.map(({ radius, damage }) => t("blast.zone", { radius, damage: String(damage) }));
}

export async function blastImpact(
  attack: Attack<Unisystem>,
  target: Target<Unisystem>,
  scatter: Scatter,
  table: Table,
): Promise<Impact<Unisystem>> {
  const { fighter } = target;
  const metres = metresFromLanding(scatter, target);
  const zone = zoneAt(attack.weapon.zones, metres);
  const place: Step = { text: t("blast.distance", { metres }) };
  if (!zone) return { fighter, hits: 0, damage: 0, summary: [{ text: t("blast.clear") }], steps: [place] };
  const blow = blastOf(attack, zone);
  const outcome = await suffer(table, fighter, { blow, hits: 1, options: attack.options, on: "target" });
  const summary = [{ text: t("blast.caught", { radius: zone.radius }) }, ...outcome.summary];
  return { ...outcome, hits: 1, summary, steps: [place, ...outcome.steps] };
}

/** `totals` holds the chance of each total of the attack's roll. */
export function blastOdds(attack: Attack<Unisystem>, target: Target<Unisystem>, totals: Distribution): TargetOdds {
  const { zones = [] } = attack.weapon;
  const reached = new Distribution();
  totals.map(metresOff).forEach((metres, chance) => {
    for (const direction of DIRECTIONS) {
      const zone = zoneAt(zones, metresFromLanding({ metres, direction }, target));
      reached.add(zone ? zones.indexOf(zone) : -1, chance / DIRECTIONS.length);
    }
  });
  const salvos = reached.pairs().map(([index, chance]) => {
    const zone = zones[index];
    return {
      blow: blastOf(attack, zone ?? { radius: 0, damage: 0 }),
      hits: new Distribution().add(zone ? 1 : 0, chance),
    };
  });
  return damageOdds(attack, target.fighter, salvos);
}

export function scatterOdds(totals: Distribution): RollOdds {
  const off = totals.map((total) => Math.min(metresOff(total), MOST_CHARTED));
  const labels = range(1, MOST_CHARTED).map((metres) =>
    t(metres < MOST_CHARTED ? "blast.off" : "blast.further", { metres }),
  );
  return { hit: off.chanceOf((metres) => metres === 0), chart: chartOf([t("blast.onThePoint"), ...labels], off) };
}
