import { expect, test } from "vitest";
import { campaign } from "../support/campaign";

const pistol = { name: "Pistol", damage: "9M", category: "heavyPistol", loaded: 5, capacity: 15 };

test("a change of load stands when an earlier shot or change is undone", async () => {
  const game = await campaign("shadowrun3", {}, { pistol });
  const shot = await game.fire("pistol");
  const toGel = await game.operate("changeAmmunition", { ammunition: "gel" }, { weapon: "pistol" });
  const toApds = await game.operate("changeAmmunition", { ammunition: "apds" }, { weapon: "pistol" });
  for (const card of [shot, toGel]) {
    expect([game.undo(card), game.weapon("pistol")]).toMatchObject([[], { ammunition: "apds", loaded: 15 }]);
  }
  expect([game.undo(toApds), game.weapon("pistol")]).toMatchObject([[], { ammunition: "regular", loaded: 5 }]);
});
