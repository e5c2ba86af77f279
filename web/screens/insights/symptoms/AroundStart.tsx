/** One picture around the period's start, so that what runs across it is seen whole. */

import { Card, Note } from "../../../components/layout";
import { axisFor, Plot, type Tick } from "../../../components/Plot";
import type { AroundStartView, PeakView, TallyView } from "../../../engine/messages";
import { dayRange, number, t, wholePercent } from "../../../lib/words";
import { Marker, STUB } from "./Marker";
import { peakName } from "./wording";

const LABELLED = [-14, -7, 1, 8];

const dayName = ({ first }: PeakView) =>
  first < 0 ? t("around.before", { count: -first }) : t("strip.day", { count: first });

const counts = ({ had, logged }: TallyView) => ({
  had,
  logged,
  share: logged ? wholePercent(had / logged) : "–",
});

export function AroundStart({ view }: { view: AroundStartView }) {
  const { anchor, days, peaks, outside } = view;
  const start = days.findIndex(({ first }) => first === 1) - 0.5;
  const ticks = days.flatMap((day, at): Tick[] =>
    LABELLED.includes(day.first) ? [[at, dayName(day)]] : [],
  );
  const lookOf = (day: PeakView) =>
    peaks.length && !peaks.some(({ first, last }) => first <= day.first && day.first <= last)
      ? "earlier"
      : "toned";
  return (
    <>
      <div class="stack symptom-chart">
        <Marker at={(start + 0.5) / days.length}>{t(`around.starts.${anchor}`)}</Marker>
        <Plot
          label={[t("around.share"), ...peaks.map((peak) => peakName(peak, anchor))].join(". ")}
          x={{ from: -0.5, to: days.length - 0.5, ticks }}
          y={axisFor([0, 1], wholePercent)}
          draw={({ bar, x }) => [
            days.map(
              (day, at) =>
                day.logged > 0 && bar(at, Math.max(day.had / day.logged, STUB), lookOf(day)),
            ),
            <line key="start" class="turn" x1={x(start)} x2={x(start)} y1="-14" y2="104%" />,
          ]}
          legend={[["worded", t("around.share")]]}
          table={{
            head: [t("around.day"), t("around.had"), t("weeks.logged_days")],
            rows: days.map((day) => [dayName(day), number(day.had), number(day.logged)]),
          }}
        />
      </div>
      {peaks.length > 0 && (
        <Card title={t("around.peak")}>
          {peaks.map((peak) => (
            <Share key={peak.first} look="toned" name={peakName(peak, anchor)} tally={peak} />
          ))}
          <Share look="earlier" name={t("around.outside")} tally={outside} />
        </Card>
      )}
      <Note>
        {!view.has_timing && t("around.no_pattern")}{" "}
        {t("around.cycles", { count: view.cycles, dates: dayRange(view.first, view.last) })}{" "}
        {t(view.logged < view.cycle_days ? "around.logged" : "around.logged_all", {
          logged: view.logged,
          days: view.cycle_days,
        })}{" "}
        {view.implied > 0 && `${t("around.implied", { count: view.implied })} `}
        {view.skips_good_days && t("around.skips_good_days")}
      </Note>
    </>
  );
}

function Share({ look, name, tally }: { look: string; name: string; tally: TallyView }) {
  return (
    <div class={`share ${look}`}>
      <b>{name}</b> <small>{t("around.counts", counts(tally))}</small>
      <span style={{ "--share": tally.had / (tally.logged || 1) }} />
    </div>
  );
}
