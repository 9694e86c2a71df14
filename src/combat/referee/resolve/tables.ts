import type { Table } from "../../../core/table";
import { say, type Text } from "../../../core/text";
import { actorAt, type FoundryActor, type FoundryUser } from "../../../foundry/documents";
import { type Name, nameFor } from "../../../hosts/secrets";
import type { Seat } from "../../../hosts/storage/fighters";
import { playerOf } from "../../network/ask-user";
import type { Job } from "../../network/job";
import type { DiceTray } from "./dice-tray";
import { prompt } from "./prompting";

/** What every table of one attack shares. */
export interface Stage {
  job: Job;
  tray: DiceTray;
  attacker: Name & { actor: string };
  weaponName: string;
}

/** For one fighter's own rolls, when nobody is there to be asked. */
export function soloTable(tray: DiceTray, roller: FoundryUser, actor: FoundryActor | undefined): Table {
  return { roll: (request) => tray.roll(request, roller, actor), ask: async ({ otherwise }) => otherwise };
}

/** The sender rolls the attacker's dice, and the target's owner the target's. */
export function targetTable({ job, tray, attacker, weaponName }: Stage, seat: Seat, targetName: string): Table {
  const titleFor = (user: FoundryUser): Text =>
    say("prompt.title", {
      attacker: nameFor(user, actorAt(attacker.actor), attacker),
      target: targetName,
      weapon: weaponName,
    });
  return {
    roll: (request) =>
      request.by === "actor"
        ? tray.roll(request, job.sender, actorAt(attacker.actor))
        : tray.roll(request, playerOf(seat.actor) ?? game.user, seat.actor),
    ask: (question) => prompt(seat, question, { attacker: actorAt(attacker.actor), titleFor }, job),
  };
}

/** For damage that the GM has typed: the fighter's owner rolls, and is asked as for any hit. */
export function victimTable(tray: DiceTray, job: Job, seat: Seat, name: string): Table {
  const asking = { attacker: undefined, titleFor: (): Text => say("prompt.damageTitle", { target: name }) };
  return {
    ...soloTable(tray, playerOf(seat.actor) ?? job.sender, seat.actor),
    ask: (question) => prompt(seat, question, asking, job),
  };
}
