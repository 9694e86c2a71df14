import type { Data } from "./data";
import { type Effect, effectOf, REFILL_EFFECT } from "./effects";
import { group, type Schema } from "./fields";
import { choiceLabelOf } from "./labels";
import { putLoad, spendLoad } from "./load-effects";
import type { Offer } from "./panels";
import { invalid } from "./refusal";
import type { Game, Operation } from "./ruleset";
import { say, type Text } from "./text";

/** For a game in which a weapon's ammunition is one of its fields, and spare rounds are not counted. */
export interface Loads<G extends Game> {
  ruleset: string;
  key: keyof G["weapon"] & string;
  field: Schema<string>;
  /** What the weapon can take. Empty if it takes no ammunition. */
  kindsFor(weapon: G["weapon"]): readonly string[];
  loadedWith(name: Text): Text;
  unsuitable: Text;
}

function otherKinds<G extends Game>(loads: Loads<G>, weapon: G["weapon"] | undefined): string[] {
  return weapon ? loads.kindsFor(weapon).filter((kind) => kind !== weapon[loads.key]) : [];
}

export function changeLoadOffers<G extends Game>(loads: Loads<G>, weapon: G["weapon"], label: Text): Offer[] {
  const [other] = otherKinds(loads, weapon);
  return other ? [{ operation: "changeAmmunition", label, input: { [loads.key]: other } }] : [];
}

/** For a shot: so many rounds, of the kind that the weapon holds. */
export function firedEffects<G extends Game>(loads: Loads<G>, weapon: G["weapon"], rounds: number): Effect[] {
  if (weapon.loaded === undefined || rounds === 0) return [];
  const load = String(weapon[loads.key]);
  const field = loads.kindsFor(weapon).includes(load) ? loads.key : undefined;
  return [effectOf(spendLoad, { field, load: field && load, rounds })];
}

/** Puts in a full magazine of another kind. */
export function changeLoad<G extends Game>(loads: Loads<G>): Operation<G, Data> {
  const { ruleset, key, field } = loads;
  return {
    input: group({ [key]: field }),
    inputs: ({ weapon }) => [{ name: key, choices: otherKinds(loads, weapon) }],
    async run({ fighter, weapon, input }) {
      const kind = String(input[key]);
      if (!weapon || !otherKinds(loads, weapon).includes(kind)) throw invalid(loads.unsuitable);
      const from = weapon.loaded;
      const to = from === undefined ? undefined : (weapon.capacity ?? from);
      return {
        fighter,
        weapon: { ...weapon, [key]: kind, loaded: to },
        summary: [{ text: loads.loadedWith(choiceLabelOf({ ruleset, key, field: field.field }, kind)) }],
        steps: from === to ? [] : [{ text: say("step.magazine", { from: from ?? 0, to: to ?? 0 }), secret: "actor" }],
        effects: [effectOf(putLoad, { field: key, load: kind }), REFILL_EFFECT],
      };
    },
  };
}
