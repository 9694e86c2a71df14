// A survey in one game's terms: the fields that it fills in, and where each value came from.
import type { Light } from "../../core/battlefield";
import { childOf, type Data } from "../../core/data";
import type { Field } from "../../core/fields";
import { choiceLabelOf, labelOf, type NamedField } from "../../core/labels";
import type { Point } from "../../core/map/geometry";
import type { Attack, Game } from "../../core/ruleset";
import { say, type Text, type Value } from "../../core/text";
import type { FoundryToken } from "../../foundry/documents";
import type { Rules } from "../../hosts/rules";
import { t as hud } from "../../hosts/shortcut-strings";
import { COVER_STATUS, lightSetOn } from "../../hosts/storage/battlefield";
import { t } from "../../hosts/survey-strings";
import { metresMovedBy, type Survey, surveyPoint, surveyTarget } from "./survey";

interface Finding {
  /** The place of the target that it is about. Without one, it is about the whole attack. */
  aim?: number;
  cause: Text;
  values?: Data;
  /** What to call it, where a value of its field would not say enough. */
  name?: Text;
  /** What to say in any case. */
  remark?: Text;
  /** What to say instead where the attack has no field for it. */
  uncounted?: Text;
}

export interface Suggestion extends NamedField {
  aim?: number;
  /** Whether the field is the target's own, or the action's. */
  scope: "position" | "action";
  value: unknown;
  cause: Text;
  name?: Text;
}

export interface Remark {
  aim?: number;
  text: Text;
}

export interface Suggested {
  survey: Survey;
  suggestions: Suggestion[];
  remarks: Remark[];
}

/** An attack at a `place` where nobody is seen goes by that point, so that it tells nothing of a hidden token. */
export function surveyAttack(
  { descriptor: { battlefield } }: Rules,
  attacker: FoundryToken | undefined,
  targets: (FoundryToken | undefined)[],
  place?: Point,
): Survey {
  const scene = (targets[0] ?? attacker)?.parent;
  const surveyed = (target: FoundryToken | undefined): Survey["targets"][number] => ({
    ...surveyTarget(attacker, target),
    hasCoverIcon: target?.actor?.statuses.has(COVER_STATUS),
  });
  return {
    handLight: scene && battlefield?.light ? lightSetOn(scene) : undefined,
    metresMoved: metresMovedBy(attacker),
    targets:
      attacker && place && targets.every((target) => target?.hidden)
        ? [surveyPoint(attacker, place)]
        : targets.map(surveyed),
  };
}

/** Where two fill in one field, the earlier wins. */
function findingsOf({ mapFields, descriptor }: Rules, attack: Attack<Game>, survey: Survey): Finding[] {
  const { handLight, metresMoved, targets } = survey;
  const isBlind = (aim: number): boolean =>
    targets[aim]?.line?.sight === "hidden" && mapFields?.hiddenReplacesLight?.(attack) === true;
  const lighting = (light: Light, cause: Text, aim?: number): Finding => {
    const name = hud(`light.${light}`);
    const told = t("because", { what: name, cause });
    if (light === "good") return { aim, cause, remark: told };
    const values = aim !== undefined && isBlind(aim) ? undefined : descriptor.battlefield?.light?.[light];
    return { aim, cause, name, values, uncounted: told };
  };
  const findings: Finding[] = [];
  for (const [aim, { line, lit, hasCoverIcon, metresMoved: metres }] of targets.entries()) {
    if (line && line.sight !== "clear") {
      const cause = t(`cause.${line.behind}`);
      const told = t("because", { what: t(`sight.${line.sight}`), cause });
      // No game's field says as much as "out of sight".
      const remark = line.sight === "hidden" ? told : undefined;
      findings.push({ aim, cause, remark, uncounted: told, values: mapFields?.[line.sight] });
    } else if (line) findings.push({ aim, cause: t("sight.clear"), remark: t("sight.clear") });
    if (hasCoverIcon) findings.push({ aim, cause: t("cause.icon"), values: descriptor.battlefield?.cover });
    if (!handLight && lit && (lit.light !== "good" || lit.cause === "lamp"))
      findings.push(lighting(lit.light, t(`cause.${lit.cause}`), aim));
    const values = metres ? mapFields?.targetMoved?.(metres, attack.aims[aim]?.fighter) : undefined;
    if (metres) findings.push({ aim, cause: t("cause.moved", { metres }), values });
  }
  const aims = [...targets.keys()];
  if (handLight)
    for (const aim of aims.some(isBlind) ? aims : [undefined]) findings.push(lighting(handLight, t("cause.hand"), aim));
  if (metresMoved) {
    const values = mapFields?.attackerMoved?.(metresMoved, attack.attacker);
    findings.push({ cause: t("cause.moved", { metres: metresMoved }), values });
  }
  return findings;
}

/** What the dialog does not show, such as light in suppressive fire, must not count unseen. */
export function suggestFromMap(rules: Rules, attack: Attack<Game>, survey: Survey): Suggested {
  const suggested: Suggested = { survey, suggestions: [], remarks: [] };
  const findings = findingsOf(rules, attack, survey);
  if (findings.length === 0) return suggested;
  const { inputs, targetInputs = [] } = rules.plan(attack);
  const scopeOf = (key: string, aim: number | undefined): Suggestion["scope"] | undefined => {
    if (aim !== undefined && targetInputs.some(({ name }) => name === key)) return "position";
    return !aim && inputs.some(({ name }) => name === key) ? "action" : undefined;
  };
  for (const { values = {}, remark, uncounted, ...about } of findings) {
    const { aim } = about;
    const offered = Object.entries(values).flatMap(([key, value]): Suggestion[] => {
      const scope = scopeOf(key, aim);
      const field = scope && (childOf(childOf(rules.schemas[scope].field, "fields"), key) as Field);
      return field ? [{ ...about, ruleset: rules.id, key, field, scope, value }] : [];
    });
    const isTaken = ({ key, scope }: Suggestion): boolean =>
      suggested.suggestions.some((each) => each.key === key && each.scope === scope && (each.aim ?? 0) === (aim ?? 0));
    suggested.suggestions.push(...offered.filter((each) => !isTaken(each)));
    const text = offered.length === 0 && uncounted ? t("isUncounted", { remark: uncounted }) : remark;
    if (text) suggested.remarks.push({ aim, text });
  }
  return suggested;
}

export function suggestedAction({ suggestions }: Suggested): Data {
  return Object.fromEntries(suggestions.flatMap(({ scope, key, value }) => (scope === "action" ? [[key, value]] : [])));
}

/** A value that the user gave for the whole attack holds for each of its targets. */
export function suggestedPosition({ suggestions }: Suggested, index: number, typedAction: Data = {}): Data {
  const own = suggestions.filter(
    ({ scope, aim, key }) => scope === "position" && aim === index && !(key in typedAction),
  );
  return Object.fromEntries(own.map(({ key, value }) => [key, value]));
}

function valueUsed({ action, aims }: Attack<Game>, { scope, aim = 0, key }: Suggestion): unknown {
  return (scope === "position" ? childOf(aims[aim], key) : undefined) ?? childOf(action, key);
}

export function isChanged(attack: Attack<Game>, suggestion: Suggestion): boolean {
  return valueUsed(attack, suggestion) !== suggestion.value;
}

function valueText(named: NamedField, value: unknown): Value {
  if (typeof value === "boolean") return say(value ? "card.yes" : "card.no");
  return typeof value === "number" ? value : choiceLabelOf(named, String(value));
}

/** As in "Partial cover: wall". */
export function suggestionText(suggestion: Suggestion): Text {
  const { value, cause, name } = suggestion;
  const what = name ?? (typeof value === "string" ? valueText(suggestion, value) : labelOf(suggestion));
  return t("because", { what, cause });
}

/** For the card: what the user changed, and who was shot at unseen. A name may be a secret, so targets go by number. */
export function notesOnMap(attack: Attack<Game>, { suggestions, survey }: Suggested): Text[] {
  const about = (aim: number | undefined, note: Text): Text =>
    aim === undefined || attack.aims.length === 1 ? note : t("forTarget", { number: aim + 1, note });
  const changes = suggestions
    .filter((each) => isChanged(attack, each))
    .map((each) => {
      const [value, suggested] = [valueText(each, valueUsed(attack, each)), valueText(each, each.value)];
      return about(each.aim, t("changed", { label: labelOf(each), value, suggested, cause: each.cause }));
    });
  const unseen = survey.targets.flatMap(({ line }, aim) =>
    line?.sight === "hidden"
      ? [about(aim, t("because", { what: t("sight.hidden"), cause: t(`cause.${line.behind}`) }))]
      : [],
  );
  return [...unseen, ...changes];
}
