import { isSame } from "../../../core/data";
import { RESET_EFFECT } from "../../../core/effects";
import { Refusal } from "../../../core/refusal";
import type { Game, Outcome } from "../../../core/ruleset";
import { scriptedTable } from "../../../core/scripted-table";
import type { FoundryToken } from "../../../foundry/documents";
import { optionsOf } from "../../../hosts/settings";
import { readFighter, type Seat } from "../../../hosts/storage/fighters";
import { doubtsOf, readWeapon, weaponsOf } from "../../../hosts/storage/weapons";
import type { Part } from "../../card/schema";
import { is } from "../../card/states";
import { t } from "../../tool-strings";
import { partOf } from "../resolve/parts";

type Reloaded = Outcome<Game> & { weapon?: Game["weapon"] };

export async function reloaded({ rules }: Seat, fighter: Game["fighter"], weapon: Game["weapon"]): Promise<Reloaded> {
  try {
    const context = { options: optionsOf(rules), fighter, weapon, input: {} };
    return await rules.reset.reload.run(context, scriptedTable(undefined, undefined));
  } catch (error) {
    if (error instanceof Refusal) return { fighter, weapon, summary: [], steps: [] };
    throw error;
  }
}

/** The fighter, unhurt. Its weapons are left alone. */
export function restedPart(seat: Seat, token: FoundryToken): Part {
  const before = readFighter(seat);
  const fighter = seat.rules.reset.fighter(before);
  const effects = isSame(before, fighter) ? [] : [RESET_EFFECT];
  const summary = [{ text: t("reset.done") }];
  return partOf("actor", seat, token, { fighter: before }, { fighter, summary, steps: [], effects });
}

/** A part holds one weapon, so each reload has its own, with the spare rounds that it takes. */
export async function resetParts(seat: Seat, token: FoundryToken): Promise<Part[]> {
  const { actor, rules } = seat;
  const rested = restedPart(seat, token);
  let fighter = rules.reset.fighter(readFighter(seat));
  const parts = [rested];
  for (const item of weaponsOf(actor, rules.id).filter((each) => doubtsOf(each, rules.id).length === 0)) {
    const weapon = readWeapon(rules, item);
    const outcome = await reloaded(seat, fighter, weapon);
    const summary = [
      { text: t("reset.reloaded") },
      { text: t("weapon", { name: item.name }), secret: "actor" as const },
    ];
    if (isSame(outcome.weapon ?? weapon, weapon)) continue;
    parts.push(partOf("actor", seat, token, { fighter, weapon }, { ...outcome, summary }));
    fighter = outcome.fighter;
  }
  const changing = parts.filter((part) => is(part, "arriving"));
  return changing.length > 0 ? changing : [{ ...rested, summary: [{ text: t("reset.needless") }] }];
}
