import { expect, test } from "vitest";
import { medicineOf } from "../../support/medicine";

const MEDIC = { intelligence: 3, skills: { "First Aid": 3 } };
const { fighterOf, treat, objections, rest, expectOddsToMatch } = await medicineOf("unisystem", MEDIC);

test.each([
  [2, 0],
  [3, 1],
  [4, 1],
  [5, 2],
  [9, 4],
])("first aid at +6 on a %i heals %i Life, and a success stabilises", async (face, life) => {
  const { fighter, lines } = await treat({ patient: { life: -20 }, dice: { firstAid: [face] } });
  expect(lines.includes("stabilised")).toBe(life > 0);
  expect(fighter).toMatchObject({ life: life - 20, stabilised: life > 0 });
  expect(objections({ patient: fighter })).toEqual(["treated"]);
});

test("the untrained are at −2, and Life stops at its maximum", async () => {
  const untrained = { healer: { skills: {} }, patient: { life: 5 } };
  expect((await treat({ ...untrained, dice: { firstAid: [7] } })).fighter.life).toBe(5);
  expect((await treat({ ...untrained, dice: { firstAid: [8] } })).fighter.life).toBe(6);
  expect((await treat({ patient: { life: 25 }, dice: { firstAid: [9] } })).fighter.life).toBe(26);
});

test.each([
  [{ endurance: 1 }, "noLifeLost"],
  [{ life: 3, weakSpot: "head" }, "noAid"],
  [{ life: -12, dead: true }, "dead"],
])("first aid is refused for %j", (patient, reason) => expect(objections({ patient })).toEqual([reason]));

test("first aid has the odds of seeded play", async () => {
  await expectOddsToMatch({ patient: { life: 23 } }, { Success: ({ life }) => life > 23 }, ({ life }) => life - 23);
  await expectOddsToMatch(
    { patient: { life: -40 } },
    { Stabilised: ({ stabilised }) => stabilised },
    ({ life }) => life + 40,
  );
});

test.each([
  ["59 minutes", 1, -60, "Fit in 9 days 23 hours 1 minute"],
  ["1 hour", 1, -57, "Fit in 9 days 23 hours"],
  ["23 hours", 1, 9, "Fit in 9 days 1 hour"],
  ["1 day", 4, 12, "Fit in 9 days"],
  ["10 days", 30, 26, "Fit"],
])("%s of rest at Constitution 3 leave %i Life and %i Endurance", async (time, life, endurance, outlook) => {
  const { fighter, lines } = await rest({ constitution: 3, life: 1, endurance: -60 }, time);
  expect([fighter.life, fighter.endurance, lines.at(-1)]).toEqual([life, endurance, outlook]);
});

test("the dying recover once stable or past their test, and the undead never", async () => {
  const due = await rest({ life: -10 }, "1 day");
  expect([due.fighter.life, due.offers[0].operation]).toEqual([-10, "survivalTest"]);
  for (const fighter of [{ life: -10, stabilised: true }, { life: -10, survivalTestedAt: -10 }, { life: -9 }])
    expect((await rest(fighter, "1 day")).fighter.life).toBe(fighter.life + 2);
  expect((await rest({ life: 3, weakSpot: "head" }, "1 week")).fighter.life).toBe(3);
});

test("rest names a crippled limb, and gives luck back if asked", async () => {
  const fighter = { crippled: ["arm"], luck: 2, luckSpent: 2 };
  expect((await rest(fighter, "1 day")).fighter.luckSpent).toBe(2);
  const { lines } = await rest(fighter, "1 day", { refreshLuck: true });
  expect(lines).toEqual([
    "Rests",
    expect.stringContaining("0 → 2"),
    "Fit",
    expect.stringMatching(/^Still crippled.*Arm/),
  ]);
});

test("Good Luck is offered only while the patient still lacks Life", async () => {
  const whole = fighterOf().life;
  const offers = async (lost: number) =>
    (await treat({ healer: { luck: 5 }, patient: { life: whole - lost }, dice: { firstAid: [9] } })).luck.length;
  expect([await offers(20), await offers(1)]).toEqual([1, 0]);
});
