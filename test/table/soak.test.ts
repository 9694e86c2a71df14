import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { takeovers } from "./soak/audit";
import { GAMES } from "./soak/figures";
import { type Entry, storedSizes } from "./soak/ledger";
import { type Click, Party } from "./soak/party";
import { type Count, VOLLEY, Volleys } from "./soak/volleys";

const ATTACKS = Number(process.env.SOAK_ATTACKS ?? 168);
const SEED = Number(process.env.SOAK_SEED ?? 7);
/** Characters of JSON on one document, however long the fight. */
const MOST_STORED = 25_000;

const EXERCISED = ["Undo", "Redo", "Move", "Finish", "Resolve"]
  .map((label) => `${label} done`)
  .concat("shots retried", "round changes", "freezes", "takeovers", "calm volleys");
const EXERCISED_BY_PROMPTS = ["prompts answered", "prompts ignored", "round changes during a prompt"];

/** A shot that was told as lost is counted by its retry. */
function fateOf({ id, end }: Click, cards: Entry[]): string | undefined {
  if (cards.some((card) => card.id === id)) return "shots landed";
  return { reloaded: "shots that their user's reload stopped", failed: "shots refused, or failed" }[end as string];
}

function tallyUp(party: Party, cards: Entry[], count: Count) {
  for (const click of party.clicks) {
    if (click.action === "attack") {
      const fate = fateOf(click, cards);
      if (fate) count(fate);
      if (click.end !== "ignored") count(click.isRetry ? "shots retried" : "shots meant");
    } else count(click.end === "done" ? `${click.label!.split(" ")[0]} done` : "presses lost, refused or cut short");
  }
  count("shots rolled with no GM online", cards.filter(({ isByGm }) => !isByGm).length);
  count("freezes", party.freezes);
  count("takeovers", takeovers(party).length);
}

function keepRecord({ table, clicks, writes }: Party, cards: Entry[], name: string, faults: string[]) {
  const path = join(tmpdir(), `fusillade-soak-${name}.json`);
  writeFileSync(path, JSON.stringify({ faults, clicks, writes, wire: table.wire, cards }));
  console.info(`Every click, write, message and card is in ${path}`);
}

describe.each(GAMES)(`$ruleset: ${ATTACKS} attacks from three players and two GMs, seed ${SEED}`, (game) => {
  const tally: Record<string, number> = {};
  const count: Count = (what, more = 1) => void (tally[what] = (tally[what] ?? 0) + more);
  afterAll(() => console.info(game.ruleset, Object.fromEntries(Object.entries(tally).sort())));

  for (let first = 0; first < ATTACKS; first += game.longestFight) {
    const [fight, last] = [first / game.longestFight + 1, Math.min(ATTACKS, first + game.longestFight)];
    test(
      `fight ${fight}: each shot lands once, in its round`,
      { timeout: 60_000 + (last - first) * 5000 },
      async () => {
        const party = await Party.gather(game, SEED * 1000 + fight);
        const volleys = new Volleys(game, party, SEED, count);
        let faults: string[] = [];
        for (let fired = first; fired < last && faults.length === 0; fired += VOLLEY)
          faults = await volleys.play(fired / VOLLEY, Math.min(VOLLEY, last - fired));
        if (faults.length === 0) faults = await volleys.finishAll();
        if (faults.length > 0) keepRecord(party, volleys.cards, `${game.ruleset}-${SEED}-${fight}`, faults);
        expect(faults).toEqual([]);

        tallyUp(party, volleys.cards, count);
        for (const [kind, size] of Object.entries(storedSizes(party))) {
          expect(size).toBeLessThan(MOST_STORED);
          tally[`largest ${kind}`] = Math.max(size, tally[`largest ${kind}`] ?? 0);
        }
      },
    );
  }

  test("has played all that it should", () => {
    const wanted = [...EXERCISED, ...(game.hasPrompts ? EXERCISED_BY_PROMPTS : [])];
    expect(wanted.filter((what) => !tally[what])).toEqual([]);
    expect(tally["shots meant"]).toBe(ATTACKS);
    expect(tally["shots landed"]).toBeGreaterThan(0.75 * ATTACKS);
  });
});
