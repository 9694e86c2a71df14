import type { Windows } from "../combat/request/windows";
import type { FoundryActor } from "../foundry/documents";

/** Windows are loaded when first opened, to keep start-up light. */
export const lazyWindows: Windows = {
  chooseAttack: async (rules, draft) => (await import("./attack/attack-dialog")).chooseAttack(rules, draft),
  fillForm: async (spec) => (await import("./form/form-dialog")).fillForm(spec),
};

export async function openCombatSheet(actor: FoundryActor, ruleset?: string): Promise<void> {
  await (await import("./combat-sheet/combat-sheet")).openCombatSheet(actor, ruleset);
}
