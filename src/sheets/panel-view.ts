import { range } from "../core/data";
import type { Offer, Panel, Track } from "../core/panels";
import { say } from "../core/text";
import type { Rules } from "../hosts/rules";
import { tell } from "../hosts/notify";
import { type Control, controlsFor, type FormSection } from "./controls";

export interface OfferView {
  label: string;
  /** In JSON, for the button to hand back. */
  offer: string;
}

interface TrackView {
  label: string;
  path: string;
  boxes: { mark: string; filled: boolean; sets: number; title: string }[];
}

export interface PanelView {
  title: string;
  figures?: { label: string; value: string; alert?: boolean }[];
  tracks?: TrackView[];
  bars?: { label: string; segments: { label: string; percent: number; alert?: boolean }[] }[];
  rows?: { label: string; detail: string; alert?: boolean; offers: OfferView[] }[];
  toggles?: Control[];
  offers: OfferView[];
}

export function offerViews(rules: Rules, offers: readonly Offer[] = []): OfferView[] {
  return offers
    .filter(({ operation }) => game.user.isGM || !rules.operations[operation]?.gmOnly)
    .map((offer) => ({ label: tell(offer.label), offer: JSON.stringify(offer) }));
}

/** Clicking the last filled box empties it. */
function trackView({ label, path, filled, boxes, marks }: Track): TrackView {
  return {
    label: tell(label),
    path: path.join("."),
    boxes: range(1, boxes).map((number) => ({
      mark: tell(marks?.[number] ?? ""),
      filled: number <= filled,
      sets: number === filled ? number - 1 : number,
      title: tell(say("sheet.box", { track: label, number })),
    })),
  };
}

/** `fighter` is where the panel's toggles are, if it has any. */
export function panelView(rules: Rules, panel: Panel, fighter?: FormSection): PanelView {
  return {
    title: tell(panel.title),
    figures: panel.figures?.map(({ label, value, alert }) => ({ label: tell(label), value: tell(value), alert })),
    tracks: panel.tracks?.map(trackView),
    bars: panel.bars?.map(({ label, segments }) => ({
      label: tell(label),
      segments: segments.map((segment) => ({
        ...segment,
        label: tell(segment.label ?? ""),
        percent: segment.share * 100,
      })),
    })),
    rows: panel.rows?.map((row) => ({
      ...row,
      label: tell(row.label),
      detail: tell(row.detail ?? ""),
      offers: offerViews(rules, row.offers),
    })),
    toggles: fighter && controlsFor(fighter, panel.toggles?.map((name) => ({ name })) ?? []),
    offers: offerViews(rules, panel.offers),
  };
}
