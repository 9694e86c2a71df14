import { byName, type Data } from "./data";
import { readScenario } from "./read-scenario";
import type { Ruleset } from "./ruleset";
import { scriptedTable } from "./scripted-table";
import { emptyTranscript, replaying, type Table, type Transcript } from "./table";

/** Plays a transcript, adding each face that is used to `dice`, and each answer to `choices`. */
function noting(transcript: Transcript, dice: Record<string, number[]>, choices: Data): Table {
  const recorded = replaying(transcript, scriptedTable({}, undefined));
  return {
    async roll(request) {
      const faces = await recorded.roll(request);
      if (faces.length > 0) (dice[request.name] ??= []).push(...faces);
      return faces;
    },
    async ask({ name, inputs, otherwise }) {
      const answer = transcript.answers[name];
      if (!answer) return otherwise;
      // An answer also repeats the fields that it was not asked for, which another question may have settled.
      const asked = byName(
        inputs.map((input) => input.name),
        (field) => answer[field],
      );
      Object.assign(choices, asked);
      return { ...otherwise, ...asked };
    },
  };
}

/**
 * Completes a scenario with what was rolled and answered: the attacker's transcript, then one for each target.
 * The attack is played to find out, because a transcript may hold faces that were rolled and never used.
 */
export async function withTranscripts(ruleset: Ruleset, scenario: Data, transcripts: Transcript[]): Promise<Data> {
  const { attack, targets } = readScenario(ruleset, scenario);
  const dice: Record<string, number[]> = {};
  const tableOf = (index: number, choices: Data): Table =>
    noting(transcripts[index] ?? emptyTranscript(), dice, choices);
  const { volleys, attacker: spent } = await ruleset.fire(attack, tableOf(0, {}));
  const answered: Data[] = [];
  for (const [index, target] of targets.entries()) {
    const choices = { ...target.choices };
    const table = tableOf(index + 1, choices);
    await (await ruleset.impact(attack, target, volleys[index]?.shots, table)).counter?.(spent, table);
    answered.push({ ...target, choices });
  }
  const { options, attacker, weapon, action } = attack;
  return { ...scenario, options, attacker, weapon, action, targets: answered, dice };
}
