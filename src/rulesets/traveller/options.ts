import { flag, group } from "../../core/fields";

export const optionsSchema = group({ extremePast100m: flag(true) });
