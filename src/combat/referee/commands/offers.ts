// An offer is used for as long as a card that took it up stands.
import { readCard } from "../../card/card";
import { type Holder, holderAt } from "../../card/holders";
import { followersOf } from "../../card/linked-cards";
import { is } from "../../card/states";
import { saveCard } from "../apply/post";

interface TakenOffer {
  source: Holder;
  part: number;
  offer: number;
}

/** Undefined where the card does not say which offer it took up, or the one that made it has been deleted. */
function offerTakenBy(message: Holder): TakenOffer | undefined {
  const follows = message.author?.isGM ? readCard(message).follows : undefined;
  const source = follows && holderAt(follows.card);
  return source && follows.offer !== undefined ? { source, part: follows.part, offer: follows.offer } : undefined;
}

function standingTakers({ source, part, offer }: TakenOffer): Holder[] {
  return followersOf(source, [part]).filter((each) => {
    const { follows, parts } = readCard(each);
    return follows?.offer === offer && !parts.every((own) => is(own, "takenBack"));
  });
}

/** Whether another card has since taken up the same offer as this one. */
export function isOfferRetaken(message: Holder): boolean {
  const taken = offerTakenBy(message);
  return taken !== undefined && standingTakers(taken).some((each) => each !== message);
}

/** After an undo or a redo of this card, brings the offer that it took up into line. */
export async function updateOffer(message: Holder): Promise<void> {
  const taken = offerTakenBy(message);
  if (!taken) return;
  const card = readCard(taken.source);
  const offer = card.parts[taken.part]?.offers[taken.offer];
  if (offer) offer.used = standingTakers(taken).length > 0;
  await saveCard(taken.source, card);
}
