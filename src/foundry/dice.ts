import { coreSetting } from "./settings";

export type FoundryRoll = Roll;

/** `interactive` lets this client's user throw physical dice, if Foundry is set up for it. */
export async function rollDice(count: number, sides: number | "F", interactive: boolean): Promise<FoundryRoll> {
  const roll = new Roll(`${count}d${sides === "F" ? "f" : sides}`);
  await roll.evaluate({ allowInteractive: interactive });
  return roll;
}

export function facesOf(roll: FoundryRoll): number[] {
  return roll.dice.flatMap((term) => term.results.map(({ result }) => result));
}

/** Whether this client's user enters dice by hand or from a device. */
export function throwsPhysicalDice(): boolean {
  const methods = Object.values(coreSetting("diceConfiguration") ?? {});
  return methods.some((method) => method && method !== "mersenne");
}
