// The requests that set a fight up, which load together on first use.
export { refereeAnswers } from "../request/weapon-answers";
export { refereeListEdit } from "./list-edits";
export { refereeUnit } from "./unknown-unit";
