import type { Chance } from "./chance";
import { GMS, PLAYERS } from "./figures";
import type { Party } from "./party";

export interface Setting {
  party: Party;
  chance: Chance;
  /** The client that last took a request. */
  referee: string;
  /** Acts as the server stores one of the referee's next writes in this volley. */
  atAWrite(act: () => void): void;
}

/** Each goes wrong in the middle of a volley. Whoever drops comes back by themselves. */
type Mishap = (setting: Setting) => unknown;

const fault =
  (name: "failNextWrite" | "dropBeforeWrite" | "dropAfterWrite"): Mishap =>
  ({ party, chance, referee }) =>
    party.table[name]({ client: referee, skip: chance.below(8) });

function freeze(party: Party, clients: string[], milliseconds: number) {
  for (const client of clients) {
    party.freeze(client);
    party.after(milliseconds, () => party.thaw(client));
  }
}

/** Around the times after which another GM takes over, and a sender gives up. */
const anyTime = (chance: Chance) => chance.pick([1000, 3500, 7500, 15_000]) + chance.below(1500);
const longTime = (chance: Chance) => 12_000 + chance.below(12_000);

export const MISHAPS: Record<string, Mishap> = {
  "the referee freezes after a write": ({ party, chance, referee, atAWrite }) =>
    atAWrite(() => freeze(party, [referee], longTime(chance))),
  "the referee drops after a write": fault("dropAfterWrite"),
  "a player reloads": ({ party, chance }) => party.reload(chance.pick(PLAYERS)),
  "both GMs freeze": ({ party, chance }) => freeze(party, GMS, longTime(chance)),
  "both GMs drop": ({ party }) => GMS.forEach((gm) => party.table.disconnect(gm)),
  "a write fails": fault("failNextWrite"),
  "the referee freezes": ({ party, chance, referee }) => freeze(party, [referee], anyTime(chance)),
  "the referee reloads": ({ party, referee }) => party.reload(referee),
  "the referee drops before a write": fault("dropBeforeWrite"),
  "a player drops": ({ party, chance }) => party.table.disconnect(chance.pick(PLAYERS)),
  "a player freezes": ({ party, chance }) => freeze(party, [chance.pick(PLAYERS)], anyTime(chance)),
  "the referee's connection flickers": ({ party, chance, referee }) => {
    party.table.disconnect(referee);
    party.after(chance.below(60), () => party.reconnect(referee));
  },
};
