import { expect, test } from "vitest";
import { inTurn, queueFor } from "../../src/combat/referee/queue";

const idle = () => new Promise((resolve) => setImmediate(resolve));
const isSettled = (promise: Promise<unknown>) => Promise.race([promise.then(() => true), idle().then(() => false)]);

test("jobs on one key run one at a time, in order of arrival", async () => {
  const log: string[] = [];
  const job = (name: string) =>
    inTurn(["order"], async () => {
      log.push(`${name} starts`);
      await idle();
      log.push(`${name} ends`);
      return name;
    });
  expect(await Promise.all([job("a"), job("b")])).toEqual(["a", "b"]);
  expect(log).toEqual(["a starts", "a ends", "b starts", "b ends"]);
});

test("a job waits for each of its keys, and for no other", async () => {
  const [left, right] = [queueFor(["left"]), queueFor(["right"])];
  const both = queueFor(["left", "right"]);
  expect(await isSettled(right.ready)).toBe(true);
  left.release();
  expect(await isSettled(both.ready)).toBe(false);
  right.release();
  expect(await isSettled(both.ready)).toBe(true);
});

test("keys in opposite orders, or repeated, do not deadlock", async () => {
  const jobs = [inTurn(["x", "y"], async () => 1), inTurn(["y", "x", "x"], async () => 2)];
  expect(await Promise.all(jobs)).toEqual([1, 2]);
});

test("a job that throws lets the next one go", async () => {
  const failed = inTurn(["failing"], () => Promise.reject(new Error("refused")));
  const next = inTurn(["failing"], async () => "ran");
  await expect(failed).rejects.toThrow("refused");
  expect(await next).toBe("ran");
});

test("one who leaves early lets nobody overtake those ahead", async () => {
  const [first, second, third] = [queueFor(["early"]), queueFor(["early"]), queueFor(["early"])];
  second.release();
  expect(await isSettled(third.ready)).toBe(false);
  first.release();
  expect(await isSettled(third.ready)).toBe(true);
});

test("the next job gets the expected attacker without waiting for the release", async () => {
  const [first, second, third] = [queueFor(["gun"]), queueFor(["gun"]), queueFor(["gun"])];
  const assumed: any = { ruleset: "game", weapon: { loaded: 14 } };
  expect(await first.previousAttacker).toBeUndefined();
  expect(await isSettled(second.previousAttacker)).toBe(false);
  first.expectAttacker(assumed);
  expect(await second.previousAttacker).toBe(assumed);
  expect(await isSettled(second.ready)).toBe(false);
  first.release();
  second.release();
  expect(await third.previousAttacker).toBeUndefined();
});

test("an expected attacker is forgotten once the queue is empty", async () => {
  const first = queueFor(["forgotten"]);
  first.expectAttacker({ ruleset: "game" } as any);
  first.release();
  await idle();
  expect(await queueFor(["forgotten"]).previousAttacker).toBeUndefined();
});
