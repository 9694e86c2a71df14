import type { LeftOut } from "../../combat/card/left-out";
import type { Aiming } from "../../combat/request/aim-group";
import { fireGroupAttack, type Readiness, type SharedChoices, type Shooter } from "../../combat/request/group-attack";
import { withLastMode } from "../../combat/request/last-mode";
import { isDown } from "../../combat/request/melee";
import { type Placed, placed, selection } from "../../combat/request/selection";
import { askWeaponQuestions } from "../../combat/request/weapon-questions";
import { t } from "../../combat/tool-strings";
import { withValue } from "../../core/data";
import { invalid } from "../../core/refusal";
import type { Text } from "../../core/text";
import { type FoundryActor, type FoundryToken, targetedTokens, tokenAt } from "../../foundry/documents";
import { attempt, tell } from "../../hosts/notify";
import { loadRules, type Rules } from "../../hosts/rules";
import { isFighter, rulesetOfActor, UNARMED } from "../../hosts/storage/recognise";
import { weaponsOf } from "../../hosts/storage/weapons";
import { findWielded } from "../../hosts/storage/wielded";
import { numberedName } from "../../hosts/token-names";
import { WHAT_AN_ATTACK_READS } from "../attack/attack-dialog";
import type { Edit } from "../controls";
import { FusilladeDialog } from "../dialog";
import { leftOutLines } from "../left-out-lines";
import { linkTokens } from "../token-links";
import { type Checked, type Group, groupAttackView, type GroupAttackView } from "./group-attack-view";
import { aimRows, type Held, newRow, type Row, rowReadiness, withTarget } from "./rows";

interface Orders {
  ready: Readiness[];
  leftOut: LeftOut[];
}

async function askAboutWeapon({ rules, actor, draft }: Row): Promise<boolean> {
  const { item } = findWielded(rules, actor, draft.weapon);
  return !item || askWeaponQuestions(rules, actor, item);
}

/** The one in hand comes first. Bare hands count when they are that one, or there is no other. */
function heldBy(actor: FoundryActor, rules: Rules, inHand: string | undefined): Held[] {
  const items: Held[] = weaponsOf(actor, rules.id);
  const isBare = rules.descriptor.hasUnarmed && (items.length === 0 || inHand === UNARMED);
  const held = isBare ? [...items, { id: UNARMED, name: tell(findWielded(rules, actor, UNARMED).name) }] : items;
  return held.sort((left, right) => Number(right.id === inHand) - Number(left.id === inHand));
}

class GroupAttackDialog extends FusilladeDialog<Orders, GroupAttackView> {
  protected readonly template = "group-attack-dialog";
  readonly #group: Group;
  #refusal: Text | undefined;
  #mixed: string[] = [];
  /** Until the GM or the world changes anything. */
  #checked: Checked[] | undefined;

  constructor(group: Group, refusal?: Text) {
    super({ title: tell(t("volley.title")), icon: "fa-crosshairs", width: 760 });
    this.#group = group;
    this.#refusal = refusal;
  }

  /** It comes back, as it was left, for the attackers whom the referee refuses. */
  async run(): Promise<void> {
    const orders = await this.ask();
    if (!orders) return;
    const { tokens, refusal } = await fireGroupAttack(orders.ready, orders.leftOut);
    const rows = this.#group.rows.filter(({ token }) => tokens.includes(token.uuid) && tokenAt(token.uuid));
    if (rows.length > 0) await new GroupAttackDialog({ ...this.#group, rows, unable: [] }, refusal).run();
  }

  #check(): Checked[] {
    const { rows, shared } = this.#group;
    return (this.#checked ??= rows.map((row) => ({ row, readiness: rowReadiness(row, shared) })));
  }

  protected override redraw(): void {
    this.#checked = undefined;
    super.redraw();
  }

  protected view(): GroupAttackView {
    const view = groupAttackView(this.#group, this.#check());
    this.#mixed = view.shared.flatMap(({ mixedNames }) => mixedNames);
    return { ...view, refusal: this.#refusal && tell(this.#refusal) };
  }

  /** No attribute makes a box half ticked. */
  protected override _replaceHTML(html: string, content: HTMLElement): void {
    super._replaceHTML(html, content);
    for (const box of content.querySelectorAll<HTMLInputElement>("[type=checkbox]"))
      box.indeterminate = this.#mixed.includes(box.name);
  }

  protected edit({ path: [scope, place = "", ...path], value }: Edit): void {
    this.#refusal = undefined;
    const group = this.#group;
    const row = group.rows[Number(place)];
    if (scope === "aiming") {
      group.aiming = value as Aiming;
      for (const { isPicked } of group.rows) isPicked.target = false;
      aimRows(group.rows, group.aiming, group.shared);
    } else if (scope === "shared")
      group.shared = withValue(group.shared, [place, ...path], value ?? "") as SharedChoices;
    else if (row) this.#editRow(row, path, value);
  }

  #editRow(row: Row, path: string[], value: unknown): void {
    if (path.at(-1) === "token") {
      row.isPicked.target = true;
      return withTarget(row, value ? String(value) : undefined);
    }
    const edited = withValue(row.draft, path, value ?? "") as Shooter["draft"];
    row.isPicked.weapon = true;
    if (path[0] === "weapon") return attempt(() => this.#changeWeapon(row, edited));
    row.draft = edited;
    if (path[0] === "overrule") this.#aimAlone(row);
  }

  /** The others keep their targets. */
  #aimAlone(row: Row): void {
    const { rows, aiming, shared } = this.#group;
    aimRows(
      rows.map((each) => (each === row ? row : { ...each, isPicked: { target: true } })),
      aiming,
      shared,
    );
  }

  async #changeWeapon(row: Row, edited: Shooter["draft"]): Promise<void> {
    row.draft = withLastMode(row.rules, { ...edited, action: {}, overrule: false });
    await askAboutWeapon(row);
    this.#aimAlone(row);
    this.redraw();
  }

  protected answer(): Orders {
    const all = this.#check().map(({ row, readiness }) => ({ ...readiness, row }));
    const ready = all.filter(({ problem }) => !problem);
    if (ready.length === 0) throw invalid(all[0]?.problem ?? t("noSelection"));
    const held = all.flatMap(({ row, problem, objection }) =>
      problem ? [{ token: row.token.uuid, name: row.label, reason: objection ?? problem }] : [],
    );
    return { ready, leftOut: [...this.#group.unable, ...held] };
  }

  protected override activate(element: HTMLElement): void {
    super.activate(element);
    linkTokens(element);
    this.watch(WHAT_AN_ATTACK_READS, () => this.redraw());
  }
}

/** A target that is down is passed over, unless all are: the GM may have left it targeted since the last round. */
async function liveTargets(attackers: Placed[]): Promise<FoundryToken[]> {
  const targets = targetedTokens().filter((target) => !attackers.some(({ token }) => token === target));
  const down: FoundryToken[] = [];
  for (const { actor, token } of placed(targets))
    if (isFighter(actor) && isDown(await loadRules(rulesetOfActor(actor)), actor)) down.push(token);
  return down.length < targets.length ? targets.filter((target) => !down.includes(target)) : targets;
}

/**
 * With tokens targeted, the attackers start shared out among them. With none, each starts on its nearest foe. A weapon
 * `inHand` is tried before the others.
 */
export async function attackWithSelected(
  chosen: Placed[] = selection(),
  inHand?: ReadonlyMap<FoundryActor, string | undefined>,
): Promise<void> {
  const targeted = targetedTokens();
  // Selected and targeted at once, it is the victim of the others.
  const others = chosen.filter(({ token }) => !targeted.includes(token));
  const attackers = others.length > 0 ? others : chosen;
  const targets = await liveTargets(attackers);
  const group: Group = { rows: [], unable: [], shared: {}, aiming: targets.length > 0 ? "shared" : "nearest" };
  for (const each of chosen) {
    const { actor, token } = each;
    const rules = isFighter(actor) ? await loadRules(rulesetOfActor(actor)) : undefined;
    const [name, weapons] = [numberedName(token), rules ? heldBy(actor, rules, inHand?.get(actor)) : []];
    if (rules && weapons.length > 0 && attackers.includes(each))
      group.rows.push(newRow(each, rules, name, weapons, targets));
    else {
      const reason = t(!rules ? "volley.noSheet" : weapons.length > 0 ? "volley.isTarget" : "volley.noWeapon");
      group.unable.push({ token: token.uuid, name, reason });
    }
  }
  if (group.rows.length === 0) throw invalid(t("volley.nobodyAble", { reasons: leftOutLines(group.unable).join(" ") }));
  if (group.rows.every(({ foes }) => foes.length === 0)) throw invalid(t("volley.noTarget"));
  aimRows(group.rows, group.aiming, group.shared);
  let hasAsked = false;
  for (const row of group.rows.filter((each) => !rowReadiness(each, {}).prepared)) {
    if (!(await askAboutWeapon(row))) return;
    hasAsked = true;
  }
  if (hasAsked) aimRows(group.rows, group.aiming, group.shared);
  await new GroupAttackDialog(group).run();
}
