// What the world should hold, worked out from the dice on the cards and the soak's own figures. It reads neither the
// module's marks nor the changes and damage that a card records.
import { cardIn } from "../../support/cards";
import { WEAPON_ID } from "../support/cast";
import { stored, tokenUuid } from "../support/play";
import type { Table } from "../support/table";
import { FIGHTERS, HIT_POINTS, HITS_UP_TO, ROUNDS } from "./figures";

export interface Entry {
  id: string;
  author: string;
  shooter: string;
  target: string;
  /** Of the cost, then of the hit. */
  states: [string, string];
  attackRoll: number;
  damageRoll: number | undefined;
}

/** The attack cards that the server holds, oldest first. */
export async function readCards(table: Table): Promise<Entry[]> {
  const json = await table.page.evaluate(() => {
    const cards = (window as any).practiceTable.world().messages.flatMap(({ _id, author, flags }: any) => {
      if (flags.fusillade?.card.kind !== "attack") return [];
      const [cost, hit] = cardIn({ flags }).parts;
      return {
        id: _id,
        author,
        shooter: cost.token,
        target: hit.token,
        states: [cost.state, hit.state],
        attackRoll: cost.transcript.faces["attack:d100"][0],
        damageRoll: hit.transcript.faces["damage:d100"]?.[0],
      };
    });
    return JSON.stringify(cards);
  });
  return JSON.parse(json);
}

/** The states that leave something for a GM to do, and the button that does it. */
export const FINISHED_BY: Record<string, string> = { applying: "apply", undoing: "undo", unresolved: "resolve" };

export const isOpen = ({ states }: Entry) => states.some((state) => state in FINISHED_BY);

/** A card that deals the shots of an earlier one, rolled with no GM online. It costs nothing. */
export const isDealt = ({ states: [cost] }: Entry) => cost === "told";

const fighterAt = (uuid: string) => FIGHTERS.find(({ token }) => tokenUuid(token) === uuid)!;

function damageOf({ shooter, target, states: [, hit], attackRoll, damageRoll }: Entry) {
  if (attackRoll > HITS_UP_TO || hit === "undone" || hit === "forwarded") return 0;
  return damageRoll! + fighterAt(shooter).damage - fighterAt(target).threshold;
}

export function expectedStates(cards: Entry[]) {
  return FIGHTERS.map(({ token }) => {
    const taken = cards.filter(({ target }) => target === tokenUuid(token)).map(damageOf);
    const paid = cards.filter(({ shooter, states: [cost] }) => shooter === tokenUuid(token) && cost === "applied");
    return { token, hitPoints: taken.reduce((left, each) => left - each, HIT_POINTS), loaded: ROUNDS - paid.length };
  });
}

/** As one client has them. */
export function actualStates(frame: Table["gm"]) {
  return Promise.all(
    FIGHTERS.map(async ({ token }) => {
      const actor = await frame.evaluate((uuid) => fromUuidSync(uuid).actor.uuid, tokenUuid(token));
      const { hitPoints = HIT_POINTS } = (await stored(frame, actor)).fighters.fallout;
      return { token, hitPoints, loaded: (await stored(frame, `${actor}.Item.${WEAPON_ID}`)).weapon.loaded };
    }),
  );
}

/** The most characters of JSON that the module keeps on any one card, and on any other document. */
export function storedSizes(table: Table): Promise<{ card: number; other: number }> {
  return table.page.evaluate(() => {
    const sizes = (data: any): number[] =>
      Object.entries(data ?? {}).flatMap(([key, value]) => {
        if (key === "fusillade") return JSON.stringify(value).length;
        return typeof value === "object" ? sizes(value) : [];
      });
    const { messages, ...rest } = (window as any).practiceTable.world();
    return { card: Math.max(...sizes(messages)), other: Math.max(...sizes(rest)) };
  });
}
