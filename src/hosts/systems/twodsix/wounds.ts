import { clamp, sum } from "../../../core/data";
import type { SystemSetting } from "../../links/adapter";
import { fixed, Link, need, type Reading, stored, type SystemActor, type SystemWrite } from "../../links/links";

const PHYSICAL = { str: "strength", dex: "dexterity", end: "endurance" };

function pathOf(characteristic: string, key: "value" | "damage"): string {
  return `system.characteristics.${characteristic}.${key}`;
}

/** The characteristics that take damage, in order, in a world that does not use END, STR and DEX. */
function pooledTracks({ type }: SystemActor, setting: SystemSetting): string[] {
  if ((type === "animal" && setting("animalsUseHits")) || (type === "robot" && setting("robotsUseHits")))
    return ["lifeblood"];
  if (setting("lifebloodInsteadOfCharacteristics")) return ["endurance", "strength"];
  return setting("showLifebloodStamina") ? ["stamina", "lifeblood"] : [];
}

/** Damage fills the tracks in order, and healing empties them from the last. */
function hitsOf(actor: SystemActor, names: string[]): Reading {
  const tracks = names.map((name) => ({
    path: pathOf(name, "damage"),
    max: Number(need(actor, pathOf(name, "value"))),
    lost: Number(need(actor, pathOf(name, "damage"))),
  }));
  const total = sum(tracks.map(({ lost }) => lost));
  const write = (wanted: unknown): SystemWrite[] => {
    let left = Number(wanted) - total;
    return (left < 0 ? [...tracks].reverse() : tracks).map(({ path, max, lost }) => {
      const value = clamp(lost + left, 0, Math.max(max, lost));
      left -= value - lost;
      return { document: actor, path, value };
    });
  };
  return { max: fixed(sum(tracks.map(({ max }) => max))), damage: new Link({ value: total, write }) };
}

/** Scores and wounds. A track that counts as Hits does not also lower a DM. */
export function bodyOf(actor: SystemActor, setting: SystemSetting): Reading {
  const pooled = pooledTracks(actor, setting);
  const each = (read: (name: string) => Link): Reading =>
    Object.fromEntries(Object.entries(PHYSICAL).map(([field, name]) => [field, read(name)]));
  const score = (name: string): Link => fixed(need(actor, pathOf(name, "value")));
  return {
    ...each(score),
    int: fixed(Math.max(0, currentScore(actor, "intelligence"))),
    damage: each((name) => (pooled.includes(name) ? fixed(0) : stored(actor, pathOf(name, "damage")))),
    hits: pooled.length > 0 ? hitsOf(actor, pooled) : fixed(undefined),
  };
}

function currentScore(actor: SystemActor, name: string): number {
  return Number(need(actor, pathOf(name, "value"))) - Number(need(actor, pathOf(name, "damage")));
}

/** The score that the rules take the STR DM from. */
export function strengthOf(actor: SystemActor, setting: SystemSetting): number {
  return pooledTracks(actor, setting).includes("strength")
    ? Number(need(actor, pathOf("strength", "value")))
    : Math.max(0, currentScore(actor, "strength"));
}
