import { type Data, isSame } from "../../core/data";
import { Refusal } from "../../core/refusal";
import type { Text } from "../../core/text";
import { chosenPrivacy } from "../../foundry/privacy";
import { attempt, notify } from "../../hosts/notify";
import type { Rules } from "../../hosts/rules";
import { type LeftOut, leftOutOf } from "../card/left-out";
import { cardOfRequest } from "../card/linked-cards";
import type { RequestOf } from "../network/protocol";
import { submit } from "../network/submit";
import { rememberMode } from "./last-mode";
import { clearToFire, prepareAttack, type Prepared, prepareOffered } from "./prepare";
import { refusalOfSending } from "./send-form";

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
  /** The same without the attacker's name, if it is the rules that object. */
  objection?: Text;
}

/** The choices made for a whole group attack, by game: two games may give one name to different fields. */
export type SharedChoices = Record<string, Data | undefined>;

function withShared(draft: Draft, { plan }: Prepared, shared: Data): Draft {
  const ofTarget = Object.entries(shared).filter(([field]) => plan.targetInputs?.some(({ name }) => name === field));
  const targets = draft.targets.map(({ token, typed }) => ({
    token,
    typed: { ...Object.fromEntries(ofTarget), ...typed },
  }));
  return { ...draft, action: { ...shared, ...draft.action }, targets };
}

/** The mode stays, since it decides which fields there are. */
function untyped(draft: Draft): Draft {
  const { mode } = draft.action;
  const targets = draft.targets.map(({ token }) => ({ token, typed: {} }));
  return { ...draft, action: mode === undefined ? {} : { mode }, targets };
}

/** A shared choice counts only for those whose attack has that field, and "Fire anyway" only while it is on offer. */
export function readinessOf({ rules, draft }: Shooter, shared: SharedChoices): Readiness {
  const readiness: Readiness = { request: draft };
  try {
    // Keeps the row's controls on show if a typed value is refused.
    const bare = untyped(draft);
    readiness.prepared = prepareAttack(rules, bare, game.user);
    const offered =
      shared[rules.id] || !isSame(bare, draft)
        ? prepareOffered(rules, withShared(draft, readiness.prepared, shared[rules.id] ?? {}))
        : { prepared: readiness.prepared, draft };
    readiness.prepared = offered.prepared;
    readiness.request = { ...offered.draft, overrule: draft.overrule && offered.prepared.plan.objections.length > 0 };
    clearToFire(readiness.prepared, readiness.request);
    return readiness;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const objection = readiness.prepared?.plan.objections.find(({ code }) => code === error.code && code !== "invalid");
    return { ...readiness, problem: error.reason, objection: objection?.reason };
  }
}

export interface Unfired {
  /** The UUIDs of the attackers whom the referee refused. */
  tokens: (string | undefined)[];
  /** The last reason given. */
  refusal: Text | undefined;
}

async function rememberModes(ready: Readiness[]): Promise<void> {
  for (const { request, prepared } of ready)
    await rememberMode(request, prepared?.seat.rules.modes(prepared.attack.weapon)[0]);
}

/** One request, and one card. An attack that is refused does not stop the others. */
export async function fireGroupAttack(ready: Readiness[], leftOut: LeftOut[]): Promise<Unfired> {
  const [id, attacks] = [foundry.utils.randomID(), ready.map(({ request }) => request)];
  const hasArea = ready.some(({ prepared }) => prepared?.plan.area);
  const refusal = await refusalOfSending(id, () =>
    submit({ kind: "groupAttack", privacy: chosenPrivacy(), attacks, hasArea, leftOut }, id),
  );
  if (refusal) return { tokens: attacks.map(({ token }) => token), refusal };
  attempt(() => rememberModes(ready));
  const message = cardOfRequest(id);
  const refused = message ? leftOutOf(message).slice(leftOut.length) : [];
  for (const { reason } of refused) notify("error", reason);
  return { tokens: refused.map(({ token }) => token), refusal: refused.at(-1)?.reason };
}
