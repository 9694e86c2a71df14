// What one client's user sees and hears of a roll.
import type { FoundryActor, FoundryUser } from "./documents";

interface DiceSoNice {
  showForRoll(
    roll: object,
    user: FoundryUser,
    synchronize: false,
    whisper: null,
    blind: false,
    messageId: null,
    speaker: object | null,
  ): Promise<unknown>;
}

function diceSoNice(): DiceSoNice | undefined {
  return (game as { dice3d?: DiceSoNice }).dice3d;
}

/** Whether any client may have 3D dice. */
export function worldHas3dDice(): boolean {
  return game.modules.get("dice-so-nice")?.active === true;
}

/** A hidden tab would keep its dice until it is seen again, long after their card. */
export function canShow3dDice(): boolean {
  return diceSoNice() !== undefined && !document.hidden;
}

/**
 * Shows a roll, as its `toJSON` gave it, on this client alone. False if the user's settings kept it from showing.
 * It may never settle.
 */
export async function show3dDice(data: object, roller: FoundryUser, actor: FoundryActor | undefined): Promise<boolean> {
  const roll = Roll.fromData(data as Roll.Data);
  const speaker = actor ? ChatMessage.getSpeaker({ actor }) : null;
  return (await diceSoNice()?.showForRoll(roll, roller, false, null, false, null, speaker)) !== false;
}

export function playDiceSound(): void {
  void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice }, false);
}
