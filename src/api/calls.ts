// The API's functions for macros, which are loaded on first use.
import { launchWith } from "../combat/request/launch";
import { isData } from "../core/data";
import { playScenario, type ScenarioResult } from "../core/scenario";
import { oddsOfScenario, type ScenarioOdds } from "../core/scenario-odds";
import type { Text } from "../core/text";
import { shown } from "../core/validate";
import { tokenAt } from "../foundry/documents";
import { clientLanguage } from "../foundry/language";
import { peek } from "../hosts/links/links";
import { notify, reasonOf, tell } from "../hosts/notify";
import { loadRules } from "../hosts/rules";
import { UNARMED } from "../hosts/storage/recognise";
import { rulesetOfWielded } from "../hosts/storage/wielded";
import { runScenario } from "../rulesets/run-scenario";
import { ownWeapon } from "../sheets/weapon-macro";
import { t } from "./strings";

const OPTIONS = ["targets", "action", "dialog"];

/** A mistake in the macro, not something that the game refuses. */
class BadArgument extends TypeError {
  readonly reason: Text;

  constructor(reason: Text) {
    super(tell(reason));
    this.reason = reason;
  }
}

/** A token on the canvas stands for its document. */
function uuidOf(reference: unknown): string | undefined {
  const uuid =
    typeof reference === "string" ? reference : (peek(reference, "uuid") ?? peek(reference, "document.uuid"));
  return typeof uuid === "string" ? uuid : undefined;
}

function tokenUuids(targets: unknown): string[] {
  if (typeof targets !== "object" || targets === null || !(Symbol.iterator in targets))
    throw new BadArgument(t("targets"));
  return Array.from(targets as Iterable<unknown>, (target) => {
    const token = tokenAt(uuidOf(target));
    if (!token) throw new BadArgument(t("token", { value: shown(uuidOf(target) ?? target) }));
    return token.uuid;
  });
}

function checkKeys(name: string, given: unknown, choices: string[]): asserts given is Record<string, unknown> {
  if (!isData(given)) throw new BadArgument(t("object", { name }));
  const key = Object.keys(given).find((each) => !choices.includes(each));
  if (key !== undefined) throw new BadArgument(t("key", { name, key, choices }));
}

async function launch(weapon: unknown, options: unknown): Promise<string | undefined> {
  if (!game.ready) throw new BadArgument(t("early"));
  const uuid = uuidOf(weapon);
  if (!uuid) throw new BadArgument(t("weapon", { value: shown(weapon) }));
  checkKeys("options", options, OPTIONS);
  const { action, dialog = true } = options;
  if (typeof dialog !== "boolean") throw new BadArgument(t("dialog"));
  const targets = options.targets === undefined ? undefined : tokenUuids(options.targets);
  const { actor, item } = ownWeapon(uuid);
  const id = item?.id ?? UNARMED;
  if (action !== undefined) {
    const { field } = (await loadRules(rulesetOfWielded(actor, id))).schemas.action;
    checkKeys("action", action, field.kind === "group" ? Object.keys(field.fields) : []);
  }
  return launchWith(actor, id, { targets, action }, !dialog);
}

/** Macros on hotbars do not await it, so the user is told of every failure. */
export async function attack(weapon: unknown, options: unknown = {}): Promise<string | null> {
  try {
    return (await launch(weapon, options)) ?? null;
  } catch (error) {
    if (game.ready) notify("error", error instanceof BadArgument ? error.reason : reasonOf(error));
    if (error instanceof BadArgument) throw error;
    return null;
  }
}

export function resolveScenario(scenario: unknown): Promise<ScenarioResult> {
  return runScenario(scenario, playScenario, clientLanguage);
}

export function scenarioOdds(scenario: unknown): Promise<ScenarioOdds> {
  return runScenario(scenario, oddsOfScenario, clientLanguage);
}
