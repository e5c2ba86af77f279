/** The two levels, each as a swell, and what the comparison can and cannot say. */

import { Card, Fold, Note } from "../../../components/layout";
import { axisFor } from "../../../components/Plot";
import { Swell } from "../../../components/Swell";
import type { ComparisonView, SymptomChangeView } from "../../../engine/messages";
import { dayRange, number, t } from "../../../lib/words";
import { pointName } from "./wording";

const FLAT = 0.02; // of a swell's height

export function BeforeAfter(props: { comparison: ComparisonView; change?: SymptomChangeView }) {
  const { before, after, lack, also, changes } = props.comparison;
  const { change } = props;
  if (!change) {
    const measure = changes[0] && t(`measure.${changes[0].measure}`);
    return <Note>{lack ? t(`change.lack.${lack}`) : t("change.elsewhere", { measure })}</Note>;
  }
  const basis = change.measure === "severity" ? "graded" : "logged";
  const compared = {
    before: dayRange(before.first, before.last),
    after: dayRange(after.first, after.last),
  };
  return (
    <>
      <Card title={t("change.title")}>
        <small>{t(`change.from.${basis}`, { before: before[basis], after: after[basis] })}</small>
        <Levels change={change} />
        {before.implied + after.implied > 0 && (
          <small>{t("change.implied", { before: before.implied, after: after.implied })}</small>
        )}
        {change.looks_clear && <small>{t("change.looks_clear")}</small>}
        <Fold label={t("change.how")}>
          <p>{t("change.how.dates", compared)}</p>
          <p>{t("change.how.method")}</p>
        </Fold>
      </Card>
      <Note>
        {t(change.is_clear ? "change.not_cause" : "change.not_none")}{" "}
        {also.length > 0 && t("change.also", { others: also.map(pointName).join("; ") })}
      </Note>
    </>
  );
}

function Levels({ change }: { change: SymptomChangeView }) {
  const end = change.axis_end;
  const ticks = axisFor([0, end], number).ticks.filter(([value]) => value <= end);
  return (
    <div class="levels">
      {(["before", "after"] as const).map((side) => {
        const { mean, likely, swell } = change[side];
        return (
          <div key={side} class={side}>
            <p>
              <b>{t(`change.${side}`, { mean })}</b>{" "}
              <small>{t("change.level", { from: likely[0], to: likely[1] })}</small>
            </p>
            <Level swell={swell} />
          </div>
        );
      })}
      <div>
        <small>{t(`measure.${change.measure}`)}</small>
        <span aria-hidden="true">
          {ticks.map(([value, label]) => (
            <small key={value} style={{ left: `${(100 * value) / end}%` }}>
              {label}
            </small>
          ))}
        </span>
      </div>
    </div>
  );
}

/** Without its tails, which would be a dashed line along the whole axis. */
function Level({ swell }: { swell: number[] }) {
  const shows = (height: number) => height > FLAT * Math.max(...swell);
  const first = Math.max(swell.findIndex(shows) - 1, 0);
  const drawn = swell.slice(first, swell.findLastIndex(shows) + 2);
  const share = (steps: number) => `${(100 * steps) / (swell.length - 1)}%`;
  return (
    <Swell chances={drawn} style={{ marginLeft: share(first), width: share(drawn.length - 1) }} />
  );
}
