import { flag, group } from "../../core/fields";

export const optionsSchema = group({ scopes: flag(true), strayShots: flag(), simultaneous: flag() });
