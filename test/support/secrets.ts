// Two NPCs that differ only in a secret, with the same outcome, give a player the same card and the same prompts.
import fc from "fast-check";
import { expect, test } from "vitest";
import { approvedScenario } from "../../src/core/read-scenario";
import { scriptedTable } from "../../src/core/scripted-table";
import type { Step } from "../../src/core/steps";
import { descriptorOf } from "../../src/rulesets";
import { visibleTo } from "../../src/sheets/step-view";
import { read } from "./strings";

const PAIRS = 120;
const REDRAWS = 8;

export interface Played {
  scenario: any;
  /** What `fire` dealt to the target. Undefined for an operation. */
  shots: any;
  /** The impact or the operation's outcome. */
  result: any;
  /** The values of each step that has this key, less the game's prefix, secret or not. */
  said(key: string): any[];
}

export interface Role {
  /** The fields of the NPC that a player may not read. They are tried one at a time. */
  secrets: string[];
  /** The rolls whose dice a player may not see. They are drawn again until the outcome is the same. */
  rolls?: string[] | ((scenario: any) => string[]);
  /** All that a player may learn, besides the condition of whoever was hit. */
  outcome(played: Played): unknown;
}

interface Subject {
  ruleset: string;
  /** With a `seed`, an attacker and at least one target. */
  scenarios: fc.Arbitrary<any>;
  attacking: Role;
  attacked: Role;
  /** The NPC, which is the scenario's first target, runs one of these. */
  operating?: Role & { operations: fc.Arbitrary<{ name: string; input: any }> };
  /** A round opens on that NPC, which is given these fields first. */
  ticking?: Role & { operations: fc.Arbitrary<{ fighter: object }> };
}

type RoleName = "attacking" | "attacked" | "operating" | "ticking";

const CLEARANCES = {
  attacking: { actor: false, target: true },
  attacked: { actor: true, target: false },
  operating: { actor: false, target: false },
  ticking: { actor: false, target: false },
};

const npcOf = (role: RoleName, scenario: any) =>
  role === "attacking" ? scenario.attacker : scenario.targets[0].fighter;

function withNpc(role: RoleName, scenario: any, fighter: any) {
  const [target] = scenario.targets;
  return role === "attacking"
    ? { ...scenario, attacker: fighter, targets: [target] }
    : { ...scenario, targets: [{ ...target, fighter }] };
}

/** Each roll has dice of its own, so that a larger pool does not shift those of the others. */
function tableOf(seedOf: (roll: string) => string, facts: Step[]) {
  const tables: Record<string, any> = {};
  return {
    roll: (request: any) => (tables[request.name] ??= scriptedTable(undefined, seedOf(request.name))).roll(request),
    ask: async (question: any) => (facts.push(...question.facts), question.otherwise),
  };
}

async function play(rules: any, role: RoleName, scenario: any, seedOf: (roll: string) => string) {
  const facts: Step[] = [];
  const table = tableOf(seedOf, facts);
  if (role === "ticking") {
    const fighter = rules.schemas.fighter.read({ ...npcOf(role, scenario), ...scenario.operation.fighter });
    if (!rules.turns.upkeep.isDue(fighter)) throw Object.assign(new Error("Nothing ticks"), { code: "invalid" });
    const result = await rules.turns.upkeep.run(fighter, rules.schemas.standing.read({}), table);
    return { shots: undefined, result, steps: [...result.summary, ...result.steps] as Step[] };
  }
  if (role === "operating") {
    const operation = rules.operations[scenario.operation.name];
    const context = {
      options: rules.schemas.options.read(scenario.options),
      fighter: rules.schemas.fighter.read(npcOf(role, scenario)),
      input: operation.input.read(scenario.operation.input),
    };
    const result = await operation.run(context, table);
    return { shots: undefined, result, steps: [...result.summary, ...result.steps] as Step[] };
  }
  const { attack, targets } = approvedScenario(rules, scenario);
  const fired = await rules.fire(attack, table);
  const [{ shots, steps }] = fired.volleys;
  const result = await rules.impact(attack, targets[0], shots, table);
  const card = [...fired.summary, ...fired.steps, ...result.summary, ...steps, ...result.steps];
  // A prompt goes to the target's owner.
  return { shots, result, steps: [...card, ...(role === "attacking" ? facts : [])] as Step[] };
}

function shown(clearance: (typeof CLEARANCES)[RoleName], steps: Step[]) {
  return visibleTo(clearance, steps).map(({ text, dice = [], modifiers = [], featured = false }) => ({
    text: read(text),
    dice,
    modifiers: modifiers.map(({ label, value }) => `${read(label)} ${value}`),
    featured,
  }));
}

/** Undefined when the rules refuse it. */
async function watch(rules: any, name: RoleName, role: Role, scenario: any, draw: number) {
  const rolls = typeof role.rolls === "function" ? role.rolls(scenario) : (role.rolls ?? []);
  const seedOf = (roll: string) => [scenario.seed, roll, rolls.includes(roll) ? draw : 0].join();
  const played = await play(rules, name, scenario, seedOf).catch((error) =>
    error.code ? undefined : Promise.reject(error),
  );
  if (!played) return undefined;
  const { shots, result, steps } = played;
  const said = (key: string) =>
    steps.filter(({ text }) => text.key === `${rules.id}.${key}`).map(({ text }) => text.values);
  const outcome = JSON.stringify([role.outcome({ scenario, shots, result, said }), rules.condition(result.fighter)]);
  return { outcome, steps, mayRedraw: rolls.length > 0 };
}

export function testSecrets({ ruleset, scenarios, ...roles }: Subject) {
  for (const [name, role] of Object.entries(roles) as [RoleName, Role & { operations?: fc.Arbitrary<any> }][]) {
    const pairs = fc.sample(fc.tuple(scenarios, scenarios, role.operations ?? fc.constant(undefined)), {
      seed: 6,
      numRuns: PAIRS,
      unbiased: true,
    });

    test.each(role.secrets)(`an NPC that is ${name} keeps its %s from a player`, async (secret) => {
      const rules = await descriptorOf(ruleset).load();
      let toldApart = 0;
      for (const [drawn, other, operation] of pairs) {
        const npc = npcOf(name, drawn);
        const twin = { ...npc, [secret]: npcOf(name, other)[secret] };
        const [scenario, changed] = [npc, twin].map((each) => withNpc(name, { ...drawn, operation }, each));
        const first = await watch(rules, name, role, scenario, 0);
        for (let draw = 0; first && draw < (first.mayRedraw ? REDRAWS : 1); draw++) {
          const second = await watch(rules, name, role, changed, draw);
          if (second?.outcome !== first.outcome) continue;
          expect(shown(CLEARANCES[name], second.steps)).toEqual(shown(CLEARANCES[name], first.steps));
          toldApart += Number(JSON.stringify(second.steps) !== JSON.stringify(first.steps));
          break;
        }
      }
      expect(toldApart, "pairs that the GM can tell apart").toBeGreaterThan(0);
    });
  }
}
