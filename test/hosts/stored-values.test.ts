import { expect, test } from "vitest";
import { skillLevels, whole } from "../../src/core/fields";
import { withSkillsByName } from "../../src/hosts/storage/stored-values";

test.each([undefined, null, ""])("a skill on a sheet whose level is %j has the default level", (level) => {
  const { skills } = withSkillsByName({ skills: [{ id: "a", name: "Guns", level }] });
  expect(skillLevels(whole({ max: 9, initial: 3 })).read(skills)).toEqual({ Guns: 3 });
});
