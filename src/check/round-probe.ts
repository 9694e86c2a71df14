import { combatRecord, rollsInitiative, systemRunsPasses } from "../combat/turns/combat-clock";
import { invalid } from "../core/refusal";
import { isWrapped } from "../foundry/combat-class";
import { demand } from "./findings";
import { IDS, type Scratch } from "./scratch";
import { t } from "./strings";

/** The combatant is hidden, so that only GMs see its initiative. */
export async function probeRound({ hero, tokens: [token] }: Scratch): Promise<void> {
  const combatants = [{ sceneId: IDS.scene, tokenId: token.id, actorId: hero.id, hidden: true }];
  const data = { _id: IDS.combat, scene: IDS.scene, active: false, combatants };
  await Combat.create(data as Combat.CreateData, { keepId: true });
  const combat = game.combats.get(IDS.combat);
  if (!combat) throw invalid(t("notCreated", { name: "Combat" }));
  await combat.startCombat();
  demand({
    "CONFIG.Combat.documentClass": isWrapped(combat),
    "Combat#startCombat": combatRecord(combat).opened === 1,
    initiative: !rollsInitiative() || typeof combat.turns[0]?.initiative === "number",
  });
  // Such a system begins a round with rolls and questions of its own.
  if (systemRunsPasses()) return;
  await combat.nextRound();
  const { opened } = combatRecord(combat);
  // A new round may have moved the world's time on.
  await combat.previousRound();
  demand({ "Combat#nextRound": opened === 2 });
}
