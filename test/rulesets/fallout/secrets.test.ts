import fc from "fast-check";
import { type Played, testSecrets } from "../../support/secrets";
import { scenarios } from "./scenarios";

const harm = ({ result, said }: Played) => [result.hits, result.damage > 0, said("outcome.healed").length];

testSecrets({
  ruleset: "fallout",
  scenarios,
  attacking: { secrets: ["skills"], outcome: harm },
  attacked: { secrets: ["armour", "hitPoints", "maxHitPoints"], outcome: harm },
  operating: {
    secrets: ["armour", "hitPoints"],
    outcome: (played) => [harm(played), played.scenario.targets[0].fighter.hitPoints === 0],
    operations: fc.constantFrom<any>(
      { name: "takeDamage", input: { damage: "3d6" } },
      { name: "heal", input: { healed: 10 } },
    ),
  },
});
