import { afterEach, expect, test, vi } from "vitest";
import { addStatusIcon, hasStatusIcon } from "../../src/foundry/statuses";

const [dead, cover] = ["dead", "cover"].map((id) => ({ id, name: id, img: "" }));

afterEach(() => void vi.unstubAllGlobals());

test.each([
  ["an array", [dead], [dead, cover]],
  ["a plain object", { dead }, { dead, cover }],
])("an icon is added once to %s", (_, statusEffects, wanted) => {
  vi.stubGlobal("CONFIG", { statusEffects });
  expect([hasStatusIcon("dead"), hasStatusIcon("cover")]).toEqual([true, false]);
  for (const icon of [cover!, cover!, { ...dead!, name: "ours" }]) addStatusIcon(icon);
  expect(statusEffects).toEqual(wanted);
});
