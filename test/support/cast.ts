import { tokenUuid } from "./default-scene";

export interface Member {
  /** Letters only. It is also the actor's name. */
  key: string;
  /** Left out for an actor that has no combat sheet. */
  ruleset?: string;
  fighter?: object;
  weapon?: object;
  /** A user's id. */
  owner?: string;
  linked?: boolean;
  /** The data of each token, such as its `x` and `y`. */
  tokens?: object[];
}

/** The practice table's own pattern of ids: the actor is number 0, and its tokens count from 1. */
export const idOf = (key: string, number = 0) => key.padEnd(14, "0") + String(number).padStart(2, "0");
export const actorOf = (key: string) => `Actor.${idOf(key)}`;
export const tokenOf = (key: string, number = 1) => tokenUuid(idOf(key, number));
export const WEAPON_ID = idOf("weapon");

/** The data of these actors and their tokens. */
export function castData(cast: Member[]) {
  const actors = cast.map(({ key, ruleset, fighter = {}, weapon, owner }) => {
    const flags = (data: object) => (ruleset ? { fusillade: { format: 1, ruleset, ...data } } : {});
    return {
      _id: idOf(key),
      name: key,
      type: "character",
      ownership: owner ? { [owner]: 3 } : {},
      flags: flags({ fighters: { [ruleset ?? ""]: fighter } }),
      items: weapon ? [{ _id: WEAPON_ID, name: "Gun", type: "weapon", flags: flags({ weapon }) }] : [],
    };
  });
  const tokens = cast.flatMap(({ key, linked = true, tokens = [{}] }, row) =>
    tokens.map((token, column) => ({
      _id: idOf(key, column + 1),
      name: key,
      actorId: idOf(key),
      actorLink: linked,
      x: column * 100,
      y: row * 100,
      ...token,
    })),
  );
  return { actors, tokens };
}

/** Runs in a GM's client. */
export async function createCast({ actors, tokens }: ReturnType<typeof castData>) {
  for (const actor of actors) await Actor.create(actor, { keepId: true });
  await canvas.scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
}
