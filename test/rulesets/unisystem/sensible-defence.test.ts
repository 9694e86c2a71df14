import { expect, test } from "vitest";
import { rules } from "../../../src/rulesets/unisystem/rules";
import { questionOf } from "../../support/charts";
import { attackOf, fighterOf, operate, scenarioOf, shoot, SWORD } from "./support";

const skills = { "Guns (Handgun)": 6, "Armes à feu": 6, Occult: 5, Brawling: 2, Dodge: 1, Capoeira: 3 };
const standing = (typed: object, fighter: object, skill = "bite") =>
  rules.standingChoices(
    rules.schemas.standing.read(typed),
    fighterOf(fighter),
    attackOf({ weapon: { ...SWORD, skill } }),
  );

test("the prompt offers only skills that can defend", async () => {
  const { inputs } = await questionOf(scenarioOf({ weapon: SWORD, fighter: { skills } }));
  expect(inputs.map(({ name }: any) => name)).toEqual(["defends", "defence"]);
  expect(inputs[1].choices.map(({ value }: any) => value)).toEqual(["Brawling", "Dodge"]);
});

test("a shooting skill never stands as the defence, and one of any other name may", () => {
  expect(standing({}, { skills }, "Guns (Handgun)").defence).toBe("Brawling");
  expect(standing({ defence: "Armes à feu" }, { skills }).defence).toBe("Brawling");
  expect(standing({ defence: "Capoeira" }, { skills }).defence).toBe("Capoeira");
});

test("a crippled leg or foot is −2 at the table, unless it is unticked", async () => {
  const limps = (crippled: string[], typed = {}) => standing(typed, { crippled }).limps;
  expect([limps(["leg"]), limps(["foot"]), limps(["arm"]), limps(["leg"], { limps: false })]).toEqual([
    true,
    true,
    false,
    false,
  ]);
  const fighter = { skills, crippled: ["foot"] };
  const parts = (choices: object) => ({ weapon: SWORD, fighter, target: { choices }, dice: { defence: [6] } });
  expect((await shoot(parts({ defence: "Dodge", limps: true }))).hits).toBe(1);
  expect((await questionOf(scenarioOf(parts({})))).inputs.at(-1)).toEqual({ name: "limps" });
  expect((await operate("takeCover", fighter, {}, { defence: [6] })).fighter.guard!.total).toBe(7);
  // A scenario takes its choices as given.
  expect((await shoot(parts({ defence: "Dodge" }))).hits).toBe(0);
  expect((await shoot(parts({ defence: "Guns (Handgun)" }))).hits).toBe(0);
});

test("the card reports a hit that cripples a limb which is already listed", async () => {
  const result = await shoot({
    weapon: { damage: 20 },
    action: { location: "leg" },
    fighter: { crippled: ["leg"] },
    dice: { attack: [5] },
  });
  expect(result).toMatchObject({ said: "Hit, −8 Life, leg crippled", fighter: { crippled: ["leg"] } });
});
