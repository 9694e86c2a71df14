import { expect, test } from "vitest";
import { control } from "./support/play";
import { openTable } from "./support/table";

test.each(["en", "fr"])("in %s, the check’s shot wounds on mgt2, whose weapons name their skill", async (lang) => {
  const table = await openTable(`system=mgt2&lang=${lang}`);
  const { gm } = table;
  await gm.click("[data-action=openSettings]");
  await gm.click("[data-key='fusillade.check']");
  await gm.click(await table.until(() => gm.all(control("runCheck"))[0]));
  const report = await table.until(() => gm.all(".fusillade-check textarea")[0]);
  const lines = report.value.split("\n").filter((line: string) => /^\[\w+\] (attack|stored|undo)\b/.test(line));
  expect(lines).toEqual(Array(3).fill(expect.stringMatching(/^\[passed\]/)));
});
