import { shared } from "../../core/common";
import { group } from "../../core/fields";
import { say } from "../../core/text";
import { unitKey } from "../../core/units";
import { tokenAt } from "../../foundry/documents";
import { rememberUnit, unitField } from "../../hosts/settings";
import type { RequestOf } from "../network/protocol";
import { metresPerUnit, unitOf } from "../request/distance";
import { windows } from "../request/windows";

/** A GM who dismisses the question is not asked again until the next reload. */
const asked = new Set<string>();

export async function refereeUnit(request: RequestOf<"unit">): Promise<void> {
  const token = tokenAt(request.token);
  if (!token || metresPerUnit(token) !== undefined) return;
  const unit = unitOf(token);
  if (asked.has(unitKey(unit))) return;
  asked.add(unitKey(unit));
  const answer = await windows().fillForm({
    title: say("unit.title"),
    ruleset: "",
    schema: group({ metres: shared(unitField) }),
    initial: {},
    facts: [{ text: say("unit.question", { unit }) }],
    inputs: () => [{ name: "metres" }],
  });
  if (answer) await rememberUnit(unitKey(unit), answer.values.metres);
}
