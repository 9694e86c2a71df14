import { expect, test } from "vitest";
import { validate } from "../../../src/core/validate";
import { dodgeValue } from "../../../src/rulesets/traveller/dodge";
import { optionsSchema } from "../../../src/rulesets/traveller/options";
import { fighterSchema } from "../../../src/rulesets/traveller/schemas";

test("the Dexterity speciality counts for a dodge before plain Athletics", () => {
  const skills = { Athletics: 0, "Athletics (Dexterity)": 2 };
  expect(dodgeValue(validate("traveller", fighterSchema, { skills }, ""), optionsSchema.read({}))).toBe(2);
});
