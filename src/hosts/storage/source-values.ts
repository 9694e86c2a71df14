// An adapter reads prepared data, which has active effects in it. An update writes the stored data under them.
import { clamp, type Data, isData, isSame, unlessBlank, valueAt, withValue } from "../../core/data";
import type { Field } from "../../core/fields";
import { locate } from "../../core/labels";
import { readNumber } from "../../core/notation";
import { Link, peek, type SystemWrite } from "../links/links";
import { isSystemEntry, type Links, type PlacedLink } from "../links/placed-links";

const PERCENT = /\s*%$/;

/** What the database holds. A plain object from a pack is its own source. */
export function sourceValue(document: unknown, path: string): unknown {
  return peek(peek(document, "_source") ?? document, path);
}

export function isUnderEffect(document: unknown, path: string): boolean {
  return peek(document, `overrides.${path}`) !== undefined;
}

function amountIn(value: unknown): number | undefined {
  const amount = readNumber(typeof value === "string" ? value.replace(PERCENT, "") : value);
  return typeof amount === "number" ? amount : undefined;
}

/** The system has only kept a stored figure between zero and its maximum. What lay beyond must not absorb a change. */
function isHeldInBounds(source: number, shown: number): boolean {
  return source < 0 ? shown === 0 : shown >= 0 && shown < source;
}

/** What to store, so that the stored value moves as far as `value` is from the one that was read. */
export function valueToStore({ document, path, value }: SystemWrite): unknown {
  const [source, shown] = [sourceValue(document, path), peek(document, path)];
  if (source === undefined || isSame(source, shown)) return value;
  if (isSame(value, shown)) return source;
  const isAltered = isUnderEffect(document, path);
  const [start, from, to] = [isAltered ? (unlessBlank(source) ?? 0) : source, shown, value].map(amountIn);
  if (start === undefined || from === undefined || to === undefined) return value;
  // Only an actor tells which of its values are under an effect.
  if (!isAltered && "overrides" in document && isHeldInBounds(start, from)) return value;
  const moved = start + to - from;
  return typeof source === "string" ? `${moved}${PERCENT.exec(source)?.[0] ?? ""}` : moved;
}

/** The path of each value in nested data. */
export function leavesOf(data: unknown): string[][] {
  if (!isData(data) && !Array.isArray(data)) return data === undefined ? [] : [[]];
  return Object.entries(data).flatMap(([key, each]) => leavesOf(each).map((rest) => [key, ...rest]));
}

/** The same for a patch of the module's own flags at `home`. They must stay valid when the effect ends. */
export function patchToStore(document: object, home: string, root: Field, patch: Data): Data {
  return leavesOf(peek(document, `overrides.${home}`)).reduce((all, path) => {
    const [value, { field }] = [valueAt(all, path), locate("", root, all, path)];
    if (typeof value !== "number" || field.kind !== "number") return all;
    const full = [home, ...path].join(".");
    const [source, shown] = [sourceValue(document, full) ?? field.initial ?? 0, peek(document, full)].map(amountIn);
    if (source === undefined || shown === undefined) return all;
    return withValue(all, path, clamp(source + value - shown, field.min, field.max)) as Data;
  }, patch);
}

/** A pool or a count of wounds that was emptied while an effect raised it is stored below zero. It is still empty afterwards. */
export function withEmptyPools(links: Links, root: Field): Links {
  const held = (placed: PlacedLink): PlacedLink => {
    const { path, link } = placed;
    if (!link.write || typeof link.value !== "number" || link.value >= 0) return placed;
    const { field } = locate("", root, undefined, path);
    const isCount = field.initial === 0 && !isSystemEntry(path[1]);
    const isPool = field.kind === "number" && field.min === 0 && (field.atMost !== undefined || isCount);
    return isPool ? { path, link: new Link({ ...link, value: 0 }) } : placed;
  };
  return { ...links, all: links.all.map(held) };
}
