import { unmeasured } from "../../combat/request/prepare";
import { labelsOf } from "../../combat/request/selection";
import { t } from "../../combat/tool-strings";
import { type Readiness, readinessOf, type SharedChoices, type Shooter } from "../../combat/request/group-attack";
import { distanceField } from "../../core/common";
import { group } from "../../core/fields";
import { isOverrulable } from "../../core/refusal";
import { say, type Text } from "../../core/text";
import type { FoundryActor, FoundryItem, FoundryToken } from "../../foundry/documents";
import { gameName } from "../../hosts/rules";
import { tell } from "../../hosts/notify";
import { byLayout, type Control, controlsFor } from "../controls";

export interface Row extends Shooter {
  actor: FoundryActor;
  label: string;
  weapons: FoundryItem[];
}

interface AttackerView {
  name: string;
  controls: Control[];
  overrule: Control[];
  remark: string;
  needs: string;
  problem?: string;
}

export interface GroupAttackView {
  rows: AttackerView[];
  /** For each game, what is chosen once for all its attackers. */
  shared: { id: string; title: string; controls: Control[] }[];
  isBlocked: boolean;
  verb: string;
  /** Why these attacks were refused when they were last sent. */
  refusal?: string;
}

/** Chosen for each attacker. The action's other fields are chosen once for all. */
const OWN_FIELDS = ["mode", "rounds", "pool"];
const placeField = group({ distance: distanceField }).field;

function select(name: string, label: Text, choices: [string, string][], chosen: string | undefined): Control {
  const options = choices.map(([value, text]) => ({ value, label: text, selected: value === chosen }));
  return { type: "select", name, label: tell(label), options };
}

function attackControls({ rules, draft }: Row, { prepared }: Readiness, path: string[]): Control[] {
  if (!prepared) return [];
  const { attack, plan } = prepared;
  const action = { field: rules.schemas.action.field, path: [...path, "action"], read: attack.action };
  const place = { field: placeField, path: [...path, "targets", "0", "typed"], read: { distance: "" } };
  const needsDistance = unmeasured(prepared, { ...draft, targets: [] }) !== undefined;
  return [
    ...controlsFor({ ruleset: rules.id, ...action, typed: draft.action }, [
      { name: "mode", choices: rules.modes(attack.weapon) },
      ...plan.inputs.filter(({ name }) => OWN_FIELDS.includes(name)),
    ]),
    ...controlsFor(
      { ruleset: rules.id, ...place, typed: draft.targets[0]?.typed },
      needsDistance ? [{ name: "distance" }] : [],
    ),
  ];
}

function overruleControls({ draft }: Row, { prepared }: Readiness, index: number): Control[] {
  const objections = prepared?.plan.objections ?? [];
  if (objections.length === 0 || !objections.every(isOverrulable)) return [];
  const label = tell(say("field.overrule"));
  return [{ type: "checkbox", name: `row.${index}.overrule`, label, checked: draft.overrule }];
}

function rowView(row: Row, readiness: Readiness, index: number, targets: FoundryToken[]): AttackerView {
  const labels = labelsOf(targets);
  const weapons = row.weapons.map(({ id, name }): [string, string] => [id ?? "", name]);
  const aims = targets.map(({ uuid }, place): [string, string] => [uuid, labels[place] ?? ""]);
  const { prepared, problem } = readiness;
  return {
    name: row.label,
    controls: [
      select(`row.${index}.weapon`, t("volley.weapon"), weapons, row.draft.weapon),
      select(`row.${index}.targets.0.token`, t("volley.target"), aims, row.draft.targets[0]?.token),
      ...attackControls(row, readiness, ["row", String(index)]),
    ],
    overrule: overruleControls(row, readiness, index),
    remark: tell(prepared?.opponents[0]?.problem ?? ""),
    needs: tell(prepared?.plan.aims[0]?.map(({ text }) => text) ?? ""),
    problem: problem && tell(t("volley.holds", { problem })),
  };
}

/** Each field once, as the first attacker who has it sees it. */
function sharedControls(all: Readiness[], shared: SharedChoices): Control[] {
  const controls = all.flatMap(({ prepared }) => {
    if (!prepared) return [];
    const { id, schemas } = prepared.seat.rules;
    const section = { ruleset: id, field: schemas.action.field, path: ["shared", id], typed: shared[id] };
    const inputs = prepared.plan.inputs.filter(({ name }) => !OWN_FIELDS.includes(name));
    return controlsFor({ ...section, read: prepared.attack.action }, [{ name: "modifier" }, ...inputs]);
  });
  return controls
    .filter(({ name }, index) => controls.findIndex((each) => each.name === name) === index)
    .sort(byLayout);
}

export function groupAttackView(rows: Row[], targets: FoundryToken[], shared: SharedChoices): GroupAttackView {
  const all = rows.map((row) => ({ row, readiness: readinessOf(row, shared) }));
  const games = [...new Set(rows.map(({ rules }) => rules.id))];
  const count = all.filter(({ readiness }) => !readiness.problem).length;
  return {
    rows: all.map(({ row, readiness }, index) => rowView(row, readiness, index, targets)),
    shared: games.map((id) => ({
      id,
      title: tell(games.length > 1 ? t("volley.sharedIn", { game: gameName(id) }) : t("volley.shared")),
      controls: sharedControls(
        all.flatMap(({ row, readiness }) => (row.rules.id === id ? readiness : [])),
        shared,
      ),
    })),
    isBlocked: count === 0,
    verb: tell(t("volley.fire", { count })),
  };
}
