import type { Data } from "../../src/core/data";
import { type Effect, NEW_ROUND_EFFECT, RESET_EFFECT } from "../../src/core/effects";
import { type CardEntry, type History, type Holdings, rewrite } from "../../src/core/history";
import { deedOf } from "../../src/core/history-entries";
import { approvedScenario } from "../../src/core/read-scenario";
import { scriptedTable } from "../../src/core/scripted-table";
import { isTimed } from "../../src/hosts/storage/timed";
import { descriptorOf } from "../../src/rulesets";

const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** One fighter and its weapons through a run of cards, edits, undos and redos, as the referee keeps them. */
export async function campaign(ruleset: string, fighter: Data, weapons: Record<string, Data> = {}, hasEffects = true) {
  const descriptor = descriptorOf(ruleset);
  const rules: any = await descriptor.load();
  const isLasting = (field: string | undefined) => !isTimed({ ...rules, descriptor }, field);
  const read = (holdings: any): Holdings => ({
    fighter: rules.schemas.fighter.read(
      Object.fromEntries(Object.entries(stored(holdings.fighter)).filter(([field]) => isLasting(field))),
    ),
    weapons: Object.fromEntries(
      Object.entries(holdings.weapons).map(([id, each]) => [id, rules.schemas.weapon.read({ ...stored(each!), id })]),
    ),
  });
  const reread = ({ start, entries }: History): History => ({ start: read(start), entries: stored(entries) });
  const cards: CardEntry[] = [];
  const outcomes: any[] = [];
  let now = read({ fighter, weapons });
  let history: History | undefined;

  /** With a conflict and no ruling, nothing changes. Gives the conflicts. */
  function move(card: number, applied: boolean, ruling?: "keep" | "overwrite") {
    const next = rewrite(rules, history, now, { ...cards[card]!, applied }, ruling === "overwrite");
    if (next.conflicts.length > 0 && !ruling) return next.conflicts;
    [history, now, cards[card]!.applied] = [reread(next.history), read(next.after), applied];
    return next.conflicts;
  }

  /** Gives the new card's number. */
  function record(after: { fighter: any; weapon?: any; effects?: Effect[] }, weaponId?: string) {
    const before = { fighter: now.fighter, weapon: weaponId ? now.weapons[weaponId] : undefined };
    const deed = deedOf(rules, before, { weapon: undefined, ...after }, (hasEffects && after.effects) || [], isLasting);
    outcomes.push(after);
    cards.push(stored({ ...deed, key: `card.${cards.length}`, applied: false }));
    const conflicts = move(cards.length - 1, true);
    if (conflicts.length > 0) throw new Error(`A new card is in conflict: ${JSON.stringify(conflicts)}`);
    return cards.length - 1;
  }

  return {
    rules,
    cards,
    outcomes,
    holdings: () => now,
    record,
    fighter: (): any => now.fighter,
    weapon: (id: string): any => now.weapons[id],
    history: () => history,
    undo: (card: number, ruling?: "keep" | "overwrite") => move(card, false, ruling),
    redo: (card: number, ruling?: "keep" | "overwrite") => move(card, true, ruling),
    edit: (fields: Data) => void (now = read({ ...now, fighter: { ...now.fighter, ...fields } })),
    editWeapon: (id: string, fields: Data) =>
      void (now = read({ ...now, weapons: { ...now.weapons, [id]: { ...now.weapons[id], ...fields } } })),
    reset: () => record({ fighter: rules.reset.fighter(now.fighter), effects: [RESET_EFFECT] }),
    newRound: () =>
      record({ fighter: rules.turns.newRound?.(now.fighter) ?? now.fighter, effects: [NEW_ROUND_EFFECT] }),

    /** A round opens. Where nothing ticks there is no card. */
    async tick({ dice, seed = "tick" }: { dice?: Data; seed?: string } = {}) {
      const { upkeep } = rules.turns;
      if (!upkeep.isDue(now.fighter)) return undefined;
      return record(await upkeep.run(now.fighter, rules.schemas.standing.read({}), scriptedTable(dice, seed)));
    },

    /** The fighter is the scenario's first target. `altered` is the GM's own figure for the damage. */
    async suffer(scenario: any, altered?: number) {
      const targets = [{ ...scenario.targets?.[0], fighter: now.fighter }];
      const { attack, targets: met, seed } = approvedScenario(rules, { ...scenario, targets });
      if (altered !== undefined) return record(rules.wound(attack, met[0], altered));
      const table = scriptedTable(scenario.dice, seed);
      const { volleys } = await rules.fire(attack, table);
      return record(await rules.impact(attack, met[0], volleys[0].shots, table));
    },

    /** The fighter is the scenario's attacker, with one of its weapons. */
    async fire(weaponId: string, scenario: any = { seed: "fire" }) {
      const own = { ...scenario, attacker: now.fighter, weapon: now.weapons[weaponId] };
      const { attack, seed } = approvedScenario(rules, own);
      const fired = await rules.fire(attack, scriptedTable(scenario.dice, seed));
      return record({ ...fired, fighter: fired.attacker }, weaponId);
    },

    async operate(name: string, input: Data = {}, more: { weapon?: string; dice?: Data; seed?: string } = {}) {
      const operation = rules.operations[name];
      const context = {
        options: rules.schemas.options.read({}),
        fighter: now.fighter,
        weapon: more.weapon ? now.weapons[more.weapon] : undefined,
        input: operation.input.read(input),
      };
      return record(await operation.run(context, scriptedTable(more.dice, more.seed ?? "operate")), more.weapon);
    },
  };
}
