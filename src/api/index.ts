import { choice, decimal, flag, group, list, maybe, notation, text, whole } from "../core/fields";
import { invalid } from "../core/refusal";
import { callHook } from "../foundry/hooks";
import { MODULE_ID } from "../foundry/module";
import { converted, doubtful, fixed, soft, stored } from "../hosts/links/links";
import { isSecondHotbarClick } from "../sheets/clicks";
import { registerAdapter, registerRuleset, whileRegistering } from "./register";
import type { FusilladeApi } from "./types";

/** Macros in users' worlds and other modules call these, so none may ever change its meaning. */
const api = Object.freeze<FusilladeApi>({
  attack: async (weapon, options) => (isSecondHotbarClick() ? null : (await import("./calls")).attack(weapon, options)),
  resolveScenario: async (scenario) => (await import("./calls")).resolveScenario(scenario),
  scenarioOdds: async (scenario) => (await import("./calls")).scenarioOdds(scenario),
  registerRuleset,
  registerAdapter,
  refusal: invalid,
  fields: Object.freeze({ whole, decimal, flag, choice, text, notation, list, group, maybe }),
  links: Object.freeze({ stored, converted, fixed, soft, doubtful }),
});

/** It comes first in `init`, since the settings list the games. Its hook spares others from guessing the load order. */
export function publishApi(): void {
  Object.assign(game.modules.get(MODULE_ID) as object, { api });
  whileRegistering(() => callHook("init", api));
}
