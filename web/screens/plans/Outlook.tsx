/** The answer to a plan: the chance of a period on its days, or how many were period days. */

import { Button } from "../../components/controls";
import { Swell } from "../../components/Swell";
import type { PlanAhead, PlanCount, PlanOutlook } from "../../engine/messages";
import { addDays } from "../../lib/days";
import { shortDay, t } from "../../lib/words";
import { useVeil } from "../../state/veil";
import { openDay } from "../calendar/DayEditor";
import { chanceLine, countLine } from "./wording";

export function Outlook({ outlook }: { outlook: PlanOutlook }) {
  const { hidesDate } = useVeil();
  const { count } = outlook;
  const ahead = hidesDate ? null : outlook.ahead;
  const chance = chanceLine(outlook, hidesDate);
  return (
    <div class="outlook stack">
      {count && <p class="figure">{countLine(outlook)}</p>}
      {count && <Doubts count={count} />}
      {chance && <p class={ahead ? "figure" : "muted"}>{chance}</p>}
      {ahead && (
        <figure>
          <PlanSwell ahead={ahead} />
          <figcaption>
            <small>{shortDay(ahead.swell_from)}</small>
            <small>{shortDay(addDays(ahead.swell_from, ahead.swell.length - 1))}</small>
          </figcaption>
        </figure>
      )}
      {ahead?.is_population_guess && <small>{t("plan.population")}</small>}
    </div>
  );
}

function Doubts({ count }: { count: PlanCount }) {
  return (
    <>
      {count.other_days > 0 && !count.is_on_hormones && (
        <p>{t("plan.other_days", { count: count.other_days })}</p>
      )}
      {count.unended.map((day) => (
        <div key={day} class="row">
          <small class="grow">{t("plan.unended", { day: shortDay(day) })}</small>
          <Button look="quiet" onClick={() => openDay(day)}>
            {t("plan.open_period")}
          </Button>
        </div>
      ))}
      {count.may_miss_a_period && <small>{t("plan.missed")}</small>}
      {count.precedes_diary && <small>{t("plan.before_diary")}</small>}
    </>
  );
}

/** Each day's chance of bleeding around a plan, whose own days are the bar beneath. */
export function PlanSwell({ ahead: { swell, first, last } }: { ahead: PlanAhead }) {
  const share = (days: number) => `${(100 * days) / swell.length}%`;
  return (
    <span class="plan-swell">
      <Swell chances={swell} />
      <span style={{ marginLeft: share(first), width: share(last - first + 1) }} />
    </span>
  );
}
