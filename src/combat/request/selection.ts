import { MAX_TARGETS } from "../../core/common";
import { firstOfEach } from "../../core/data";
import { invalid } from "../../core/refusal";
import { type FoundryActor, type FoundryToken, selectedTokens } from "../../foundry/documents";
import { notify } from "../../hosts/notify";
import { isFighter, rulesetOfActor } from "../../hosts/storage/recognise";
import { numberedName } from "../../hosts/token-names";
import { t } from "../tool-strings";

/** A token that has an actor. */
export interface Placed {
  token: FoundryToken;
  actor: FoundryActor;
}

export function placed(tokens: FoundryToken[]): Placed[] {
  return tokens.flatMap((token) => (token.actor ? [{ token, actor: token.actor }] : []));
}

/** Linked tokens of one actor share its wounds. */
export function oncePerActor(all: Placed[]): Placed[] {
  return firstOfEach(all, ({ actor }) => actor.uuid);
}

export function selection(): Placed[] {
  const selected = oncePerActor(placed(selectedTokens()));
  if (selected.length === 0) throw invalid(t("noSelection"));
  if (selected.length > MAX_TARGETS) throw invalid(t("tooMany", { most: MAX_TARGETS }));
  return selected;
}

/** Tells the user of those that it leaves out. */
export function selectedFighters(): Placed[] {
  const selected = selection();
  const fighters = selected.filter(({ actor }) => isFighter(actor));
  const names = selected.filter((each) => !fighters.includes(each)).map(({ token }) => numberedName(token));
  if (fighters.length === 0) throw invalid(t("notFighters", { names }));
  if (names.length > 0) notify("warn", t("notFighters", { names }));
  return fighters;
}

export function byGame(fighters: Placed[]): [string, Placed[]][] {
  const games = new Set(fighters.map(({ actor }) => rulesetOfActor(actor)));
  return [...games].map((id) => [id, fighters.filter(({ actor }) => rulesetOfActor(actor) === id)]);
}

export function labelsOf(tokens: FoundryToken[]): string[] {
  return tokens.map(numberedName);
}
