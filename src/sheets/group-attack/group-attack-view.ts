import type { LeftOut } from "../../combat/card/left-out";
import { type Aiming, AIMINGS } from "../../combat/request/aim-group";
import type { Readiness, SharedChoices } from "../../combat/request/group-attack";
import { type Prepared, unmeasured } from "../../combat/request/prepare";
import { isChanged, suggestionText } from "../../combat/request/suggestions";
import { t } from "../../combat/tool-strings";
import { distanceField } from "../../core/common";
import { group } from "../../core/fields";
import { isOverrulable } from "../../core/refusal";
import { say, type Text } from "../../core/text";
import { tokenAt } from "../../foundry/documents";
import { tell } from "../../hosts/notify";
import { gameName } from "../../hosts/rules";
import { t as surveyText } from "../../hosts/survey-strings";
import { numberedName } from "../../hosts/token-names";
import { type Control, controlsFor, type SelectOption } from "../controls";
import { leftOutLines } from "../left-out-lines";
import { type NameView, nameView } from "../token-links";
import { canAttack, type Row } from "./rows";
import { OWN_FIELDS, sharedControls } from "./shared-controls";

/** All that the dialog holds. */
export interface Group {
  rows: Row[];
  /** Those who get no row: they have no sheet or no weapon, or are targets. */
  unable: LeftOut[];
  shared: SharedChoices;
  aiming: Aiming;
}

interface AttackerView {
  who: NameView;
  /** Its weapon and its target. */
  choices: Control[];
  controls: Control[];
  overrule: Control[];
  remark: string;
  needs: string;
  problem?: string;
}

export interface GroupAttackView {
  aimings: SelectOption[];
  rows: AttackerView[];
  /** For each game, what is chosen once for all its attackers. */
  shared: { id: string; title: string; controls: Control[]; mixed: string; mixedNames: string[] }[];
  leftOut: string[];
  isBlocked: boolean;
  verb: string;
  /** Why these attacks were refused when they were last sent. */
  refusal?: string;
}

const byName = new Intl.Collator(undefined, { numeric: true });
const placeField = group({ distance: distanceField }).field;

function select(name: string, label: Text, choices: [string, string][], chosen: string | undefined): Control {
  const options = choices.map(([value, text]) => ({ value, label: text, selected: value === chosen }));
  return { type: "select", name, label: tell(label), options };
}

function attackControls({ rules, draft }: Row, { prepared }: Readiness, path: string[]): Control[] {
  if (!prepared) return [];
  const { attack, plan } = prepared;
  const modes = rules.modes(attack.weapon);
  const action = { field: rules.schemas.action.field, path: [...path, "action"], read: attack.action };
  const place = { field: placeField, path: [...path, "targets", "0", "typed"], read: { distance: "" } };
  const needsDistance = unmeasured(prepared, { ...draft, targets: [] }) !== undefined;
  return [
    ...controlsFor({ ruleset: rules.id, ...action, typed: draft.action }, [
      ...(modes.length > 1 ? [{ name: "mode", choices: modes }] : []),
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

function targetControl({ draft, foes, isPicked }: Row, readiness: Readiness, index: number): Control {
  const aims = foes.flatMap(({ token: uuid }): [string, string][] => {
    const token = tokenAt(uuid);
    return token ? [[uuid, numberedName(token)]] : [];
  });
  aims.sort(([, left], [, right]) => byName.compare(left, right));
  // A value that is mistyped is no reason to lose the target.
  const isUnopposed = readiness.prepared?.plan.objections.length === 0;
  const chosen = isPicked.target || isUnopposed || canAttack(readiness) ? draft.targets[0]?.token : undefined;
  return select(
    `row.${index}.targets.0.token`,
    t("volley.target"),
    [["", tell(t("volley.none"))], ...aims],
    chosen ?? "",
  );
}

/** What the map has filled in for this attack, and cover that its game has no field for. */
function fromMap({ attack, map }: Prepared): Text[] {
  const isClear = (text: Text): boolean => text.key === surveyText("sight.clear").key;
  return [
    ...map.suggestions.filter((each) => !isChanged(attack, each)).map(suggestionText),
    ...map.remarks.map(({ text }) => text).filter((text) => !isClear(text)),
  ];
}

function rowView(row: Row, readiness: Readiness, index: number): AttackerView {
  const weapons = row.weapons.map(({ id, name }): [string, string] => [id ?? "", name]);
  const { prepared, problem, objection } = readiness;
  return {
    who: nameView(row.label, { token: row.token.uuid }),
    choices: [
      select(`row.${index}.weapon`, t("volley.weapon"), weapons, row.draft.weapon),
      targetControl(row, readiness, index),
    ],
    controls: attackControls(row, readiness, ["row", String(index)]),
    overrule: overruleControls(row, readiness, index),
    remark: tell(prepared?.opponents[0]?.problem ?? (prepared && !problem ? fromMap(prepared) : "")),
    needs: problem
      ? ""
      : tell(prepared?.plan.aims[0]?.filter(({ featured }) => featured).map(({ text }) => text) ?? ""),
    problem: problem && tell(t("volley.holds", { problem: objection ?? problem })),
  };
}

export interface Checked {
  row: Row;
  readiness: Readiness;
}

export function groupAttackView({ rows, unable, shared, aiming }: Group, all: Checked[]): GroupAttackView {
  const games = [...new Set(rows.map(({ rules }) => rules.id))];
  const ready = all.filter(({ readiness }) => !readiness.problem);
  const names = all.flatMap(({ row, readiness }) => (readiness.problem ? row.label : []));
  const sharedIn = (id: string): GroupAttackView["shared"][number] => {
    const preparedOf = (some: Checked[]): Prepared[] =>
      some.flatMap(({ row, readiness }) => (row.rules.id === id && readiness.prepared) || []);
    // A value that is refused stops every attack, and must stay in view.
    const { controls, mixed } = sharedControls(
      preparedOf(ready).length > 0 ? preparedOf(ready) : preparedOf(all),
      shared,
    );
    return {
      id,
      title: tell(games.length > 1 ? t("volley.sharedIn", { game: gameName(id) }) : t("volley.shared")),
      controls,
      mixed: tell(mixed.map(({ label }) => t("volley.isMixed", { field: label }))),
      mixedNames: mixed.map(({ name }) => name),
    };
  };
  return {
    aimings: AIMINGS.map((value) => ({ value, label: tell(t(`volley.aim.${value}`)), selected: value === aiming })),
    rows: all.map(({ row, readiness }, index) => rowView(row, readiness, index)),
    shared: games.map(sharedIn),
    // A row gives its own reason.
    leftOut: [...(names.length > 0 ? [tell(t("volley.leftOut", { names }))] : []), ...leftOutLines(unable)],
    isBlocked: ready.length === 0,
    verb: tell(t("volley.fire", { count: ready.length })),
  };
}
