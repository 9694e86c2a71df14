import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLIENTS, GMS } from "./soak/figures";
import { actualStates, type Entry, expectedStates, isDealt, isOpen, readCards, storedSizes } from "./soak/ledger";
import { isAttack, Party, type Sent } from "./soak/party";
import { Volleys } from "./soak/volleys";

const ATTACKS = Number(process.env.SOAK_ATTACKS ?? 64);
const SEED = Number(process.env.SOAK_SEED ?? 7);
/** Characters of JSON on one document, however long the soak. */
const MOST_STORED = 25_000;
/** The module logs the failed writes that the soak itself brings about. */
const CAUSED_ERRORS = /^Error: The (connection was lost|server could not store the change)/;

/** The table with every card finished, read between two moments with no write. */
async function atRest(party: Party, volleys: Volleys) {
  for (;;) {
    await volleys.finishAll();
    const { all } = await party.writeCounts();
    const [wire, cards] = [await party.wire(), await readCards(party.table)];
    await party.table.settled();
    const states = await Promise.all(CLIENTS.map((client) => actualStates(party.frame(client))));
    if ((await party.writeCounts()).all === all && !cards.some(isOpen)) return { cards, wire, states };
  }
}

/** A request has one card, with its own shooter and target, or none. Then the referee never called it done. */
function expectOneCardEach(party: Party, cards: Entry[], wire: Sent[]) {
  const requests = wire.filter(isAttack);
  const asked = new Map(requests.map(({ id, request }) => [id, [request.token, request.targets[0].token]]));
  const refereed = cards.filter((card) => !isDealt(card) && GMS.some((gm) => party.users[gm] === card.author));
  expect
    .soft(refereed.map(({ id }) => asked.get(id)))
    .toEqual(refereed.map(({ shooter, target }) => [shooter, target]));

  const cardless = requests.filter(({ id }) => !cards.some((card) => card.id === id));
  expect.soft(cardless.filter(({ id }) => wire.some((each) => each.id === id && each.state === "done"))).toEqual([]);
  return { requests: asked.size, refereed: refereed.length, cardless };
}

/** A shot fired with no GM online is dealt later, once, on the dice that its player rolled. */
function expectDealtOnce(cards: Entry[]) {
  const shots = (some: Entry[]) => some.map(({ shooter, target, attackRoll }) => [shooter, target, attackRoll].join());
  const forwarded = cards.filter(({ states: [, hit] }) => hit === "forwarded");
  expect.soft(shots(cards.filter(isDealt)).sort()).toEqual(shots(forwarded).sort());
  return forwarded.length;
}

/** A seed fixes the choices but not the timing, so a failure may not come again. Its record is kept. */
async function keepRecord(party: Party) {
  const [writes, wire, cards] = [await party.table.writes(), await party.wire(), await readCards(party.table)];
  const path = join(tmpdir(), `fusillade-soak-${SEED}.json`);
  writeFileSync(path, JSON.stringify({ writes, wire, cards }));
  console.info(`Every write, message and card is in ${path}`);
}

test(
  `${ATTACKS} attacks from three players and two GMs, seed ${SEED}: no hit is lost or doubled`,
  { timeout: 120_000 + ATTACKS * 2000 },
  async ({ task, onTestFinished }) => {
    const party = await Party.gather(SEED);
    onTestFinished(async () => void (task.result?.state === "fail" && (await keepRecord(party))));
    const { table } = party;
    const volleys = new Volleys(party, SEED);
    while (volleys.tally.attacks < ATTACKS) await volleys.next(ATTACKS - volleys.tally.attacks);

    const { cards, wire, states } = await atRest(party, volleys);
    const { requests, refereed, cardless } = expectOneCardEach(party, cards, wire);
    const alone = expectDealtOnce(cards);
    const undone = cards.flatMap(({ id, states }) =>
      states.flatMap((state, part) => (state === "undone" ? `${id}.${part}` : [])),
    );
    const sizes = await storedSizes(table);
    const counts = { requests, refereed, cardless: cardless.length, alone, undoneParts: undone.length };
    console.info(JSON.stringify({ ...volleys.tally, ...counts, sizes }));

    expect.soft(states).toEqual(CLIENTS.map(() => expectedStates(cards)));
    expect.soft(undone.filter((part) => !volleys.undoAsked.has(part))).toEqual([]);
    expect.soft(refereed + alone).toBeLessThanOrEqual(ATTACKS);
    expect.soft(refereed + alone).toBeGreaterThan(ATTACKS / 2);
    expect.soft(Math.max(sizes.card, sizes.other)).toBeLessThan(MOST_STORED);
    expect.soft(table.errors.filter((error) => !CAUSED_ERRORS.test(error))).toEqual([]);

    // Whoever lost a request is told so, unless they have reloaded since.
    for (const client of CLIENTS) {
      const lost = cardless.filter((each) => each.client === client && each.life === party.lives[client]);
      const warnings = async () => (await table.notifications(client)).filter(({ type }) => type !== "info").length;
      await expect.poll(warnings, { timeout: 60_000, message: client }).toBeGreaterThanOrEqual(lost.length);
    }
  },
);
