import type { Data } from "../../core/data";
import { Refusal } from "../../core/refusal";
import type { Text } from "../../core/text";
import { tokenAt } from "../../foundry/documents";
import { chosenPrivacy } from "../../foundry/privacy";
import { attempt, notify, reasonOf } from "../../hosts/notify";
import type { Rules } from "../../hosts/rules";
import type { RequestOf } from "../network/protocol";
import { RefereeLost } from "../network/referee-lease";
import { submit } from "../network/submit";
import { rememberMode } from "./last-mode";
import { clearToFire, prepareAttack, type Prepared, prepareOffered } from "./prepare";

type Draft = RequestOf<"attack">;

/** One attacker of a group attack: its own choices, and the game that its weapon is in. */
export interface Shooter {
  rules: Rules;
  draft: Draft;
}

export interface Readiness {
  request: Draft;
  prepared?: Prepared;
  /** Why it holds its fire. */
  problem?: Text;
}

/** The choices made for a whole group attack, by game: two games may give one name to different fields. */
export type SharedChoices = Record<string, Data | undefined>;

/** A shared choice counts only for those whose attack has that field, and "Fire anyway" only while it is on offer. */
export function readinessOf({ rules, draft }: Shooter, shared: SharedChoices): Readiness {
  const readiness: Readiness = { request: draft };
  try {
    // Keeps the row's controls on show if a shared value is refused.
    readiness.prepared = prepareAttack(rules, draft, game.user);
    const offered = prepareOffered(rules, { ...draft, action: { ...shared[rules.id], ...draft.action } });
    readiness.prepared = offered.prepared;
    readiness.request = { ...offered.draft, overrule: draft.overrule && offered.prepared.plan.objections.length > 0 };
    clearToFire(readiness.prepared, readiness.request);
    return readiness;
  } catch (error) {
    if (error instanceof Refusal) return { ...readiness, problem: error.reason };
    throw error;
  }
}

function defenderOf({ targets }: Draft): string | undefined {
  return tokenAt(targets[0]?.token)?.actor?.uuid;
}

export interface Unfired {
  requests: Draft[];
  /** The last reason given. */
  refusal: Text | undefined;
}

/** One after another, each with its own card. An attack that is refused does not stop the others. */
export async function fireGroupAttack(ready: Readiness[]): Promise<Unfired> {
  const group = foundry.utils.randomID();
  const privacy = chosenPrivacy();
  const fired = new Set<Draft>();
  let refusal: Text | undefined;
  for (const { request, prepared } of ready) {
    const attacks = ready.filter((other) => defenderOf(other.request) === defenderOf(request)).length;
    const id = foundry.utils.randomID();
    try {
      await submit({ ...request, privacy, group: { id: group, attacks } }, id);
      fired.add(request);
      attempt(() => rememberMode(request, prepared?.seat.rules.modes(prepared.attack.weapon)[0]));
    } catch (error) {
      if (game.messages.get(id)) fired.add(request);
      refusal = reasonOf(error);
      notify("error", refusal);
      if (error instanceof RefereeLost) break;
    }
  }
  return { requests: ready.map(({ request }) => request).filter((request) => !fired.has(request)), refusal };
}
