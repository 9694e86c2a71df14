// Tells a history what active effects have done to a fighter from what somebody has done to its stored data.
import type { Change } from "../../core/changes";
import { type Data, isSame, valueAt } from "../../core/data";
import type { IsShownOnly } from "../../core/history";
import { flagsUpdate } from "../../foundry/documents";
import { firmLinkAt } from "../links/linked-data";
import { peek } from "../links/links";
import { fighterLinks } from "../links/system-links";
import { flagsPathOf, linksOfSeat, type Seat } from "./fighters";
import { isUnderEffect, leavesOf, sourceValue } from "./source-values";
import type { Write } from "./writes";

/** What the actor will store, after `write`, at each of the fighter's paths that an effect alters. */
export function storedUnderEffects({ actor, rules }: Seat, { fields, flags }: Write): Data | undefined {
  const stored = ["system", flagsPathOf(rules)]
    .flatMap((home) => leavesOf(peek(actor, `overrides.${home}`)).map((path) => [home, ...path].join(".")))
    .map((path): [string, unknown] => [
      path,
      fields[path] ?? peek(flagsUpdate(flags), path) ?? sourceValue(actor, path) ?? null,
    ]);
  return stored.length > 0 ? Object.fromEntries(stored) : undefined;
}

/** Where no effect was on at the last write, what the history has is also what was stored. */
export function shownOnlyTest(seat: Seat, stored: Data = {}): IsShownOnly {
  const { actor, rules } = seat;
  return ({ path, from }, expected) => {
    const placed = firmLinkAt(linksOfSeat(seat), path);
    const homes = placed
      ? (placed.link.write?.(valueAt(expected, placed.path), { ...expected }) ?? [])
      : [{ document: actor, path: [flagsPathOf(rules), ...path].join("."), value: from }];
    const altered = homes.filter(
      (home) => home.document === (actor as object) && (home.path in stored || isUnderEffect(actor, home.path)),
    );
    const isAsLeft = (home: { path: string; value: unknown }): boolean =>
      isSame(sourceValue(actor, home.path) ?? null, home.path in stored ? stored[home.path] : home.value);
    return altered.length > 0 && altered.every(isAsLeft);
  };
}

/** A pool that is stored below zero reads as empty. An undo that refills it starts from what is stored. */
export function belowEmpty({ actor, rules }: Seat, before: object, after: object): Change[] {
  return (fighterLinks(actor, rules.id)?.all ?? [])
    .filter(({ path, link }) => Number(link.value) < 0 && valueAt(before, path) === 0 && valueAt(after, path) !== 0)
    .map(({ path, link }) => ({ kind: "count", path, from: 0, to: link.value }));
}
