import type { Windows } from "../combat/request/windows";
import type { FoundryActor } from "../foundry/documents";

/** Windows are loaded when first opened, to keep start-up light. */
export const lazyWindows: Windows = {
  chooseAttack: async (...given) => (await import("./attack/attack-dialog")).chooseAttack(...given),
  fillForm: async (spec) => (await import("./form/form-dialog")).fillForm(spec),
};

export async function openCombatSheet(actor: FoundryActor, ruleset?: string): Promise<void> {
  await (await import("./combat-sheet/combat-sheet")).openCombatSheet(actor, ruleset);
}
