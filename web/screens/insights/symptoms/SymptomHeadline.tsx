/** What changed in the tab's measure, or else how it was lately. The largest type names nothing private. */

import type { ComponentChildren } from "preact";
import type {
  AroundStartView,
  ComparisonView,
  SymptomChangeView,
  SymptomView,
} from "../../../engine/messages";
import { number, shortDay, t } from "../../../lib/words";
import type { Measure } from "./Weeks";
import { peakName } from "./wording";

interface Lines {
  lead: string;
  figure?: number;
  words: string;
  note: ComponentChildren;
}

export type Tab = Measure | "cycle";

interface Props {
  view: SymptomView;
  tab: Tab;
  change?: SymptomChangeView;
}

export function SymptomHeadline(props: Props) {
  const { lead, figure, words, note } = linesFor(props);
  return (
    <p class="symptom-headline" aria-live="polite">
      {lead}{" "}
      <strong>
        {figure !== undefined && <span>{number(figure)}</span>} {words}
      </strong>{" "}
      <span>{note}</span>
    </p>
  );
}

function linesFor({ view, tab, change }: Props): Lines {
  if (view.comparison && change) return changeLines(view.comparison, change);
  if (tab === "cycle" && view.around_start) return cycleLines(view.around_start);
  const mean = tab === "count" || tab === "severity" ? view.lately_means[tab] : null;
  const lines = latelyLines(view);
  if (!mean) return lines;
  const words = t(tab === "count" ? "lately.count" : "lately.severity");
  const [{ days, had, graded }, { counted }] = [view.lately, view.lately_means];
  const isPartial = (tab === "count" ? counted : graded) < had;
  const key = tab === "count" ? "lately.partly_counted" : "lately.partly_graded";
  const note = [lines.note, isPartial && ` ${t(key, { counted, graded, had })}`];
  return { lead: t("lately.mean", { count: days }), figure: mean, words, note };
}

function cycleLines({ anchor, cycles, has_timing, peaks }: AroundStartView): Lines {
  return {
    lead: t("around.lead", { count: cycles }),
    words: t(has_timing ? "around.has_timing" : "around.no_timing"),
    note: peaks.map((peak) => peakName(peak, anchor)).join(" · "),
  };
}

function changeLines(comparison: ComparisonView, change: SymptomChangeView): Lines {
  const { point, after, reaches_now, is_early } = comparison;
  const { measure, direction, size, range } = change;
  const began = t(`since.${point.turn}`, { name: point.name });
  const since = reaches_now
    ? began
    : t("change.until", { since: began, day: shortDay(after.last) });
  if (!change.is_clear || direction === "same") {
    const note = t(`change.${measure}.fits`, { down: Math.abs(range[0]), up: range[1] });
    return { lead: since, words: t(is_early ? "change.early" : "change.unclear"), note };
  }
  if (change.already) {
    const levels = { before: change.before.mean, after: change.after.mean, ...change.already };
    const note = t("change.already_note", { measure: t(`measure.${measure}`), ...levels });
    return { lead: since, words: t(`change.already.${direction}`), note };
  }
  const likely = <b key="range">{t("change.range", { from: range[0], to: range[1] })}</b>;
  return {
    lead: t("change.about", { since }),
    figure: size,
    words: t(`change.${measure}.${direction}`, { count: size }),
    note: [t("change.likely"), " ", likely, " ", t("change.likely_means")],
  };
}

function latelyLines({ lately: { days, logged, had, implied } }: SymptomView): Lines {
  const kept = { logged: logged + implied, count: days };
  return {
    lead: t(implied ? "lately.lead_implied" : "lately.lead", { count: days }),
    figure: had + implied,
    words: t("lately.days", { count: had + implied }),
    note: [
      implied > 0 && `${t("lately.implied", { had, implied })} `,
      t(kept.logged === days ? "lately.logged_all" : "lately.logged", kept),
    ],
  };
}
