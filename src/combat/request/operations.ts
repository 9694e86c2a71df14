// A game's operations, as both the user's client and the referee need them.
import { childOf } from "../../core/data";
import { invalid } from "../../core/refusal";
import type { Game, Operation, OperationContext } from "../../core/ruleset";
import { say, type Text } from "../../core/text";
import type { FoundryUser } from "../../foundry/documents";
import type { Rules } from "../../hosts/rules";
import { optionsOf } from "../../hosts/settings";
import type { Seat } from "../../hosts/storage/fighters";
import { findWeapon, readWeapon } from "../../hosts/storage/weapons";
import { readAvailable } from "../card/promised";

export function operationTitle(ruleset: string, id: string): Text {
  return { key: `${ruleset}.operation.${id}` };
}

export function findOperation(rules: Rules, id: string, user: FoundryUser): Operation<Game> {
  const operation = childOf(rules.operations, id) as Operation<Game> | undefined;
  if (!operation) throw invalid(say("error.noOperation"));
  if (operation.gmOnly && !user.isGM) throw invalid(say("error.gmOnly"));
  return operation;
}

export function operationContext(
  seat: Seat,
  weaponId: string | undefined,
  input: object,
): OperationContext<Game, object> {
  const { actor, rules } = seat;
  const weapon = weaponId === undefined ? undefined : readWeapon(rules, findWeapon(actor, weaponId));
  return { options: optionsOf(rules), fighter: readAvailable(seat), weapon, input, outsideCombat: !seat.moment };
}
