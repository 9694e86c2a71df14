import { sum } from "../../../core/data";
import type { Notes, Stated } from "./notes";

/** The ways to state a figure: "Stock(1RC)", "RC:(1)", "-1 Recoil", "1 point recoil comp", "Porting (+1 comp)". */
const FIGURE =
  /\((\d+) ?RC\b|\bRC:? ?\((\d+)\)|^-(\d+) recoil$|(\d+) points? recoil comp|\(\+(\d+) (?:recoil )?comp\)/gi;
/** What one figure is made of, as in "RC(4)[Gas Vent II, Grip]". */
const BREAKDOWN = /\[[^\]]*\]/g;
const PART =
  /gas ?vent|\bstock|\bpads?\b|fore?grip|personali[sz]ed grip|barrel weight|heavy barrel|gyro ?(mount|stab)/gi;
const ABOUT_RECOIL = /recoil|(\b|\d)(RC|comp)\b/i;
const CONDITION = /\b(or|if|when|can|optional|no|not|without)\b/i;
const VENT = /^(?:improved )?gas ?vent ?\(?(\d|I{1,3}|IV)\)?$/i;
const ROMAN = ["I", "II", "III", "IV"];
/** A bare "Stock" is not here: on some guns it gives nothing. */
const WORTH_ONE =
  /^(shock( \/ hip)? pads?|hip pads?|fore?grip|underbarrel weight|personali[sz]ed grip|stock \((folding|rigid)\))$/i;
const DOUBLED = /(heavy weapons?|double( uncomp\w*)?) recoil/i;
/** A mount helps only once it is set up. */
const NO_HELP = /(folding |fold-out )?(bi|tri)pod ?(\(\d+ ?RC\))?|^no stock/gi;

function isDoubling(note: string): boolean {
  return DOUBLED.test(note) && !CONDITION.test(note);
}

export function doublesRecoil({ accessories }: Notes): boolean {
  return accessories.some(isDoubling);
}

function partsIn(note: string): string[] {
  return (note.replace(BREAKDOWN, "").match(PART) ?? []).map((part) => part.toLowerCase().replace(/ |s$/g, ""));
}

function isAboutRecoil(note: string): boolean {
  return ABOUT_RECOIL.test(note) || partsIn(note).length > 0;
}

function ventRating(note: string): number | undefined {
  const rating = VENT.exec(note)?.[1]?.toUpperCase();
  return rating === undefined ? undefined : ROMAN.indexOf(rating) + 1 || Number(rating);
}

/** Undefined unless every part that the note names has a figure, and no condition. */
function figureIn(note: string): number | undefined {
  const figures = [...note.matchAll(FIGURE)].map((match) => Number(match.slice(1).find(Boolean)));
  if (figures.length === 0) return WORTH_ONE.test(note) ? 1 : ventRating(note);
  return CONDITION.test(note) || partsIn(note).length > figures.length ? undefined : sum(figures);
}

/** The import macro puts the fitted vents alone in the gun's own figure. */
export function fittedVents({ fitted }: Notes): number {
  return sum(fitted.map((note) => ventRating(note) ?? 0));
}

export function compensationIn({ accessories, fitted, prose }: Notes): Stated<number> {
  const listed = [...accessories, ...fitted];
  const relevant = listed
    .map((note) => note.replace(NO_HELP, "").trim())
    .filter((note) => isAboutRecoil(note) && !isDoubling(note));
  const figures = relevant.flatMap((note) => figureIn(note) ?? []);
  // A part that is fitted where the gun has one already may replace it.
  const builtIn = accessories.join().replace(/[[\]]|no stock/gi, "");
  const isFittedTwice = fitted.flatMap(partsIn).some((part) => partsIn(builtIn).includes(part));
  const remarks = prose.filter(isAboutRecoil);
  if (figures.length === relevant.length && !isFittedTwice && remarks.length === 0) return { value: sum(figures) };
  return { unclear: [accessories.join(", "), ...fitted, ...remarks].filter(Boolean).join(", ") };
}
