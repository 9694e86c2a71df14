// A token's place is its own mark: it is moved only from the place that the card expects, so never twice.
import { say } from "../../../core/text";
import { tokenAt } from "../../../foundry/documents";
import { displace, isAt } from "../../../foundry/grid";
import { readCard } from "../../card/card";
import { type Holder, holderAt } from "../../card/holders";
import type { Card, Part } from "../../card/schema";
import { asReferee } from "../../network/referee-lease";
import { isWayBlocked } from "../resolve/pushing";

/** For a card that puts a token back: whether the hit that it follows left the token where it was. */
function isCauseMissed(follows: Card["follows"]): boolean {
  const cause = follows && holderAt(follows.card);
  return !!cause && readCard(cause).parts[follows.part]?.push?.isMissed === true;
}

/** Gives what the card must now say of the push. A token is put back whatever stands there, but never driven into it. */
export async function writePush(
  message: Holder,
  { push, token: uuid, actor }: Part,
  applied: boolean,
): Promise<Partial<Part>> {
  const token = tokenAt(uuid);
  if (!push || token?.actor?.uuid !== actor || (push.isMissed && !applied)) return {};
  const { follows } = readCard(message);
  if (isCauseMissed(follows)) return { push: { ...push, isMissed: true } };
  const [start, end] = applied ? [push.from, push.to] : [push.to, push.from];
  const [isWhereItWas, isDriven] = [isAt(token, start), follows ? !applied : applied];
  const isBlocked = isWhereItWas && isDriven && isWayBlocked(token, end);
  if (isWhereItWas && !isBlocked) await asReferee(() => displace(token, end));
  if (isAt(token, end)) return { push: { ...push, isMissed: undefined } };
  const remark = say(isBlocked ? "push.blockedSince" : isWhereItWas ? "push.refused" : "push.movedSince");
  return { push: { ...push, isMissed: applied || undefined }, remark };
}
