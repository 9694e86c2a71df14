import { clamp, sum } from "../../../core/data";
import { fixed, Link, need, peek, type Reading, type SystemActor, type SystemWrite } from "../../links/links";

export function pathOf(characteristic: string, key: string): string {
  return `system.characteristics.${characteristic}.${key}`;
}

/** Characteristics that count as one pool of Hits. Damage fills them in order, and healing empties them from the last. */
export function pooledHits(actor: SystemActor, names: string[], maxKey: string): Reading {
  const tracks = names.map((name) => ({
    path: pathOf(name, "damage"),
    max: Number(need(actor, pathOf(name, maxKey))),
    lost: Number(need(actor, pathOf(name, "damage"))),
  }));
  const total = sum(tracks.map(({ lost }) => lost));
  const write = (wanted: unknown): SystemWrite[] => {
    let left = Number(wanted) - total;
    return (left < 0 ? [...tracks].reverse() : tracks).map(({ path, max, lost }) => {
      // An active effect may hide some of the damage that is stored.
      const hidden = Number(peek(actor, `_source.${path}`) ?? lost) - lost;
      const value = clamp(lost + left, Number(wanted) < 0 && hidden > 0 ? -hidden : 0, Math.max(max, lost));
      left -= value - lost;
      return { document: actor, path, value };
    });
  };
  return { max: fixed(sum(tracks.map(({ max }) => max))), damage: new Link({ value: total, write }) };
}

/** A link for each of STR, DEX and END, from its name in a system that spells them out. */
export function eachPhysical(read: (name: string) => Link): Reading {
  return { str: read("strength"), dex: read("dexterity"), end: read("endurance") };
}
