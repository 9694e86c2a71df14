// The play itself: volleys of attacks that do not wait for each other, with presses, prompts and mishaps among them.
import { faultsOf } from "./audit";
import { type Chance, chanceOf } from "./chance";
import { FIGHTERS, fighterOf, type Game, GMS, PROMPT_SECONDS } from "./figures";
import { type Entry, FINISHED_BY, isOpen, readCards } from "./ledger";
import { MISHAPS } from "./mishaps";
import type { Click, Party } from "./party";

export const VOLLEY = 8;
/** The share of cut-short cards that the GMs leave until the very end, however much has happened since. */
const NEGLECTED = 0.3;
const LONGEST_VOLLEY_MS = 300_000;
/** Over a message's two legs. A shot fired within this of a new round could be of either. */
const HEARD_MS = 70;
/** For a tab that has just woken or come back to do whatever it still would. */
const AFTERMATH_MS = 6000;

export type Count = (what: string, more?: number) => void;

export class Volleys {
  cards: Entry[] = [];
  #chance!: Chance;
  #referee = "gm";
  #drops = 0;
  #answers: string[] = [];
  #isTurningRound = false;
  #atAWrite: { skip: number; act(): void } | undefined;
  /** The attacks whose cards have been pressed in this volley. */
  readonly #pressed = new Set<string>();
  readonly #openPrompts = new Set<string>();
  readonly #neglected = new Map<string, boolean>();

  constructor(
    private readonly game: Game,
    private readonly party: Party,
    private readonly seed: number,
    private readonly count: Count,
  ) {
    party.on = {
      end: (click: Click) => click.end === "lost" && click.action === "attack" && this.#retry(click),
      message: (message: any) => this.#onMessage(message),
      drop: (client: string) => this.#comeBack(client),
      write: ({ client, type }: any) => {
        const planned = this.#atAWrite;
        if (planned && client === this.#referee && type !== "User" && planned.skip-- === 0) planned.act();
      },
    };
  }

  /** Every third volley is calm, and the others take the mishaps in turn. Gives the faults found. */
  play(number: number, attacks: number): Promise<string[]> {
    const names = Object.keys(MISHAPS);
    const mishap = number % 3 === 2 ? undefined : names[(this.seed + number - Math.floor(number / 3)) % names.length];
    return this.#audited(number, mishap, async (chance) => {
      const { party } = this;
      party.table.setDelay({ min: 0, max: chance.pick([2, 10, 30]), seed: chance.below(1e6) });
      await this.#nextRound();
      await party.wait(400);
      const strikesAt = 1 + chance.below(3);
      for (let shot = 0; shot < attacks; shot++) {
        if (mishap && shot === strikesAt) await this.#strike(mishap);
        await this.#shoot();
        if (chance.odds(0.6)) await this.#changeMind();
        if (shot === 4) await this.#tidy((card) => !this.#isNeglected(card));
        if (chance.odds(this.#openPrompts.size > 0 ? 0.15 : 0.05)) await this.#nextRound();
        await party.wait(chance.below(chance.pick([1, 40, 40, 300, 2500])));
      }
    });
  }

  /** The GMs finish every card that was cut short or rolled in their absence. */
  async finishAll(): Promise<string[]> {
    for (let tries = 0; tries < 6 && this.cards.some(isOpen); tries++) {
      const faults = await this.#audited(-1 - tries, undefined, () => this.#tidy(() => true));
      if (faults.length > 0) return faults;
    }
    return this.cards.filter(isOpen).map((card) => `cannot be finished: ${JSON.stringify(card)}`);
  }

  async #audited(number: number, mishap: string | undefined, act: (chance: Chance) => Promise<void>) {
    const { game, party, cards: before } = this;
    this.#chance = chanceOf(this.seed * 1_000_003 + number * 7919);
    this.#answers = [];
    this.#pressed.clear();
    const [clicked, { log }] = [party.clicks.length, party.table.server];
    const [logged, drops] = [log.length, this.#drops];
    await act(this.#chance);
    const end = Date.now() + LONGEST_VOLLEY_MS;
    const isUpset = () => this.#drops > drops || log.slice(logged).some(({ outcome }) => outcome !== "written");
    do {
      while ((!party.isAtRest || this.#openPrompts.size > 0) && Date.now() < end) await party.wait(200);
      this.#atAWrite = undefined;
      await party.wait(mishap || isUpset() ? AFTERMATH_MS : 500);
      await party.table.settled();
    } while (!party.isAtRest && Date.now() < end);
    this.cards = readCards(game, party);
    // A fault that was planned for a write can strike a volley late.
    const isCalm = !mishap && !isUpset();
    this.count("calm volleys", Number(isCalm));
    const played = { game, party, before, cards: this.cards, clicks: party.clicks.slice(clicked) };
    const faults = faultsOf({ ...played, answers: this.#answers, isCalm });
    return faults.map((fault) => `volley ${number} (${mishap ?? "calm"}): ${fault}`);
  }

  async #strike(mishap: string) {
    const chance = this.#chance;
    const atAWrite = (act: () => void) => void (this.#atAWrite = { skip: chance.below(6), act });
    this.count("mishaps");
    await MISHAPS[mishap]!({ party: this.party, chance, referee: this.#referee, atAWrite });
  }

  #comeBack(client: string) {
    const [{ party }, chance] = [this, this.#chance];
    const reloads = chance.odds(0.25);
    this.#drops++;
    party.after(chance.pick([500, 3000, 10_000, 20_000]) + chance.below(4000), async () => {
      if (party.offline.has(client)) await (reloads ? party.reload(client) : party.reconnect(client));
    });
  }

  #onMessage({ type, id, state, user, client }: any) {
    if (type === "notice" && state === "working") this.#referee = client;
    if (type === "close") this.#openPrompts.delete(id);
    if (type !== "ask") return;
    const [{ party }, chance] = [this, this.#chance];
    this.#openPrompts.add(id);
    party.after((PROMPT_SECONDS + 2) * 1000, () => this.#openPrompts.delete(id));
    if (chance.odds(0.2)) return this.count("prompts ignored");
    const defender = Object.keys(party.users).find((name) => party.users[name] === user)!;
    const wanted = [chance.below(2), 1 + chance.below(2)];
    party.after(HEARD_MS + chance.below(chance.pick([300, 3000, 9000])), async () => {
      const typed = this.#openPrompts.has(id) && !party.frozen.has(defender) && (await party.answer(defender, wanted));
      if (!typed) return;
      this.count("prompts answered");
      this.#answers.push([fighterOf(party.isGm(defender) ? "gm" : defender).token, ...typed].join());
    });
  }

  async #nextRound() {
    const { party } = this;
    this.#isTurningRound = true;
    await party.wait(HEARD_MS);
    const gm = this.#chance.pick(party.awake(GMS).filter((each) => !party.offline.has(each)));
    if (gm) {
      this.count("round changes");
      this.count("round changes during a prompt", Number(this.#openPrompts.size > 0));
      await party.nextRound(gm);
    }
    await party.wait(HEARD_MS);
    this.#isTurningRound = false;
  }

  /** Waits, or has the round turned, until somebody has a shot left. */
  async #shoot() {
    const [{ party, game }, chance] = [this, this.#chance];
    const isUnderWay = (client: string, token: string) =>
      party.clicks.some((each) => each.client === client && each.target === token && !each.end);
    const shotsOf = (client: string) =>
      party.clicks.filter(
        (each) => each.action === "attack" && each.client === client && each.round === party.round(client),
      ).length;
    const isDown = (client: string) =>
      party
        .tab(client)
        .stored(fighterOf(client).token)
        .statuses.some((each: string) => each !== "prone");
    for (let tries = 0; ; tries++) {
      const able = party.awake().filter((each) => shotsOf(each) < game.shotsInARound && (tries > 5 || !isDown(each)));
      const client = chance.pick(able);
      const target = chance.pick(FIGHTERS.filter((each) => each.client !== client && !isUnderWay(client, each.token)));
      if (client && target) return party.shoot(client, target.token);
      await this.#nextRound();
      await party.wait(1000);
    }
  }

  /** Only the promise that a shot will not run makes its user fire it again. */
  #retry(lost: Click) {
    const { party } = this;
    party.after(this.#chance.below(1500), async () => {
      if (this.#isTurningRound || party.frozen.has(lost.client)) return this.#retry(lost);
      if ((await party.shoot(lost.client, lost.target!, true)).end === "ignored") this.#retry(lost);
    });
  }

  /** Undo, Redo or Move, on a finished attack. */
  async #changeMind() {
    const [{ party }, chance] = [this, this.#chance];
    const unsettled = new Set(
      this.cards.filter((card) => isOpen(card) || card.hasConflicts).map(({ attack }) => attack),
    );
    const free = this.cards.filter(({ attack }) => !unsettled.has(attack) && !this.#pressed.has(attack));
    const action = chance.pick(["undo", "undo", "apply", "apply", "move"]);
    const fitting = free.filter(({ states }) => states.includes(action === "apply" ? "undone" : "applied"));
    const card = chance.pick(chance.odds(0.7) ? fitting.slice(-12) : fitting);
    if (!card) return;
    const offers = party
      .awake()
      .flatMap((client) => party.buttons(client, card.id, [action]).map((button) => ({ client, button })));
    const offer = chance.pick(offers);
    if (!offer) return;
    const other = chance.pick(FIGHTERS.filter(({ token }) => token !== card.shooter && token !== card.target));
    this.#pressed.add(card.attack);
    await party.press(offer.client, card.id, offer.button, action === "move" ? other.token : undefined);
  }

  #isNeglected({ id }: Entry) {
    if (!this.#neglected.has(id)) {
      this.count("cards left for a GM to finish");
      this.#neglected.set(id, this.#chance.odds(NEGLECTED));
    }
    return this.#neglected.get(id)!;
  }

  /** The GMs finish cards, and rule on conflicts. Sometimes both reach for the same button. */
  async #tidy(isDue: (card: Entry) => boolean) {
    const [{ party }, chance] = [this, this.#chance];
    for (const card of this.cards.filter((each) => (isOpen(each) ? isDue(each) : each.hasConflicts))) {
      if (this.#pressed.has(card.attack)) continue;
      this.#pressed.add(card.attack);
      const part = card.states.findIndex((state) => state in FINISHED_BY);
      const isWanted = ({ dataset }: any) =>
        part < 0
          ? dataset.overwrite === "no" || dataset.fusillade === "dismiss"
          : dataset.fusillade === FINISHED_BY[card.states[part]!] && dataset.parts.includes(String(part));
      this.count("conflicts ruled on", Number(part < 0));
      for (const gm of party.awake(part >= 0 && chance.odds(0.3) ? GMS : [chance.pick(GMS)])) {
        const button = chance.pick(
          party.buttons(gm, card.id, ["apply", "undo", "resolve", "dismiss"]).filter(isWanted),
        );
        if (button) await party.press(gm, card.id, button);
      }
    }
  }
}
