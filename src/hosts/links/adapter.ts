import type { Condition } from "../../core/ruleset";
import type { Reading, SystemActor, SystemDocument } from "./links";

/** Reads one of the game system's own world settings. Undefined if it has none of that name. */
export type SystemSetting = (key: string) => unknown;

/** How a game system's actors and items become one ruleset's fighters and weapons. It touches no Foundry global. */
export interface Adapter {
  /** Undefined for an actor that is no fighter, such as a vehicle. */
  fighter(actor: SystemActor, setting: SystemSetting): Reading | undefined;
  /** Undefined for an item that is no weapon, or one that the ruleset does not cover. */
  weapon(item: SystemDocument, actor: SystemActor, setting: SystemSetting): Reading | undefined;
  /** Matches what a player presses to attack on the system's sheet, in or on an element with `data-item-id`. */
  attackClick?: string;
  /** Where in a row the module's control goes, if the row's own layout has no room for one more child. */
  controlHolder?: string;
  /** The system sets its own icon when wounds bring this condition: dead or unconscious. */
  setsConditions?(setting: SystemSetting, actor: SystemActor, condition?: Condition): boolean;
  /** The system takes that icon off itself when wounds heal. If both did, the second would show an error. */
  clearsCondition?(setting: SystemSetting, condition: Condition): boolean;
  /** The system's own icons for the ruleset's status fields, by field. */
  statuses?: Record<string, string>;
  /** For a system that runs passes itself: a number above 0 that differs between a combatant's phases in a round. */
  phaseOf?(combatant: { initiative: number | null; flags: object }, combat: { flags: object }): number;
}
