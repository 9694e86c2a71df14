import type { Data } from "../../core/data";
import type { Offer } from "../../core/panels";
import { say } from "../../core/text";
import { InvalidField, orError, validate } from "../../core/validate";
import { type FoundryActor, tokenOf } from "../../foundry/documents";
import { chosenPrivacy } from "../../foundry/privacy";
import { loadRules } from "../../hosts/rules";
import { ownName } from "../../hosts/token-names";
import type { RequestOf } from "../network/protocol";
import { submit } from "../network/submit";
import { seatOf } from "../turns/combat-clock";
import { findOperation, operationContext } from "./operations";
import { sendForm } from "./send-form";

type Origin = Pick<RequestOf<"operation">, "weapon" | "offer" | "token">;

/** Takes up an offer from a sheet or a card: asks what the operation needs, then sends it to the referee. */
export async function launchOperation(
  actor: FoundryActor,
  ruleset: string,
  offer: Offer,
  origin: Origin,
): Promise<void> {
  const rules = await loadRules(ruleset);
  const operation = findOperation(rules, offer.operation, game.user);
  const context = operationContext(seatOf(actor, rules), origin.weapon, {});
  const inputs = (typed: Data): ReturnType<NonNullable<typeof operation.inputs>> => {
    const read = orError(() => validate(ruleset, operation.input, typed, ""));
    return operation.inputs?.({ ...context, input: read instanceof InvalidField ? typed : read }) ?? [];
  };
  const send = (input: Data, id?: string): Promise<void> => {
    const acting = { actor: actor.uuid, token: origin.token ?? tokenOf(actor)?.uuid, privacy: chosenPrivacy() };
    return submit({ kind: "operation", ...origin, ...acting, ruleset, operation: offer.operation, input }, id);
  };
  const initial = offer.input ?? {};
  const asked = inputs(initial);
  if (asked.length === 0) return send(initial);

  const title = say("error.at", { where: ownName(actor), problem: offer.label });
  // What the offer left open stays on the form after the user has answered it.
  const stillAsked = (typed: Data): typeof asked => (inputs(typed).length > 0 ? inputs(typed) : asked);
  const needed = asked.filter(({ isNeeded }) => isNeeded).map(({ name }) => name);
  const form = { title, ruleset, schema: operation.input, initial, facts: [], inputs: stillAsked, needed };
  await sendForm(form, ({ values }, id) => send(values as Data, id));
}
