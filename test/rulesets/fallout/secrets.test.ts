import fc from "fast-check";
import { type Played, testSecrets } from "../../support/secrets";
import { scenarios } from "./scenarios";

const harm = ({ result, said }: Played) => [
  result.hits,
  result.damage > 0,
  said("outcome.healed").length,
  said("critical.hit"),
];

testSecrets({
  ruleset: "fallout",
  scenarios,
  attacking: {
    secrets: ["skills", "actionPoints", "meleeDamage"],
    rolls: ({ weapon }) => (weapon.modes[0] === "melee" ? ["damage"] : []),
    outcome: (played) => [harm(played), played.shots.scatter, played.said("step.damage")],
  },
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
