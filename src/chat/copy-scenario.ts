import type { Card } from "../combat/card/card";
import { FORMAT } from "../core/format";
import { invalid } from "../core/refusal";
import { withTranscripts } from "../core/replay";
import { playScenario } from "../core/scenario";
import { loadRules } from "../hosts/rules";
import { t } from "../hosts/shortcut-strings";
import { notify } from "../hosts/notify";

/** The text is played once before it is handed over, so that it never claims a result that it does not give. */
async function scenarioText({ ruleset, scenario = {}, parts }: Card, places: number[]): Promise<string> {
  const rules = await loadRules(ruleset);
  const struck = places.flatMap((place) => parts[place] ?? []);
  const met = struck.map((part, aim) => part.met ?? (scenario.targets as unknown[])[aim]);
  const transcripts = [...parts.slice(0, 1), ...struck].map(({ transcript }) => transcript);
  const played = await withTranscripts(rules, { ...scenario, targets: met }, transcripts);
  const text = JSON.stringify({ format: FORMAT, ...played }, null, 2);
  const { targets } = await playScenario(rules, JSON.parse(text));
  if (targets.some(({ damage }, index) => damage !== struck[index]?.damage)) throw invalid(t("error.notReplayable"));
  return text;
}

function copyBySelection(text: string, page: Document): boolean {
  const focused = page.activeElement as HTMLElement | null;
  const field = Object.assign(page.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position: fixed; top: 0; opacity: 0";
  page.body.append(field);
  field.select();
  const isCopied = page.execCommand("copy");
  field.remove();
  focused?.focus();
  return isCopied;
}

/** A Foundry that is served over plain HTTP has no `navigator.clipboard`. */
async function copy(text: string, page: Document): Promise<boolean> {
  const clipboard = page.defaultView?.navigator.clipboard;
  if (!clipboard) return copyBySelection(text, page);
  return clipboard.writeText(text).then(
    () => true,
    () => copyBySelection(text, page),
  );
}

/** `places` are those of the targets' parts. `page` is the one that was clicked, which may be a detached window. */
export async function copyScenario(card: Card, places: number[], page: Document): Promise<void> {
  const text = await scenarioText(card, places);
  if (await copy(text, page)) return notify("info", t("copied"));
  foundry.utils.saveDataToFile(text, "application/json", "fusillade-scenario.json");
  notify("warn", t("saved"));
}
