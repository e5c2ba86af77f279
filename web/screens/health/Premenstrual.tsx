/** What the daily ratings show around each period. It is a pattern, and never a diagnosis. */

import { Switch } from "../../components/controls";
import { RatingDue } from "../../components/entry/Rating";
import { Fold, Note, TableView, Waiting } from "../../components/layout";
import { Sources } from "../../components/Message";
import { Plot, type Tick } from "../../components/Plot";
import { type PremenstrualView, RATING_SCORES, type RatedPeriodView } from "../../engine/messages";
import { today } from "../../lib/days";
import { dates, list, number, shortDay, t } from "../../lib/words";
import { useSettings } from "../../state/useSettings";
import { useView } from "../../state/views";

export function Premenstrual() {
  const asked = useView("premenstrual", { today: today.value });
  const [{ daily_rating }, set] = useSettings();
  const view = asked.value;
  if (!view) return <Waiting view={asked} />;
  const { pattern, scored, showing, periods, items, earlier } = view;
  return (
    <div class="stack premenstrual" data-group="mood">
      <p class="lead">
        {pattern
          ? t(`premenstrual.${pattern}`, { count: showing, scored })
          : t("premenstrual.waiting", { periods: view.fewest_periods, days: view.fewest_days })}
      </p>
      {earlier && (
        <p>{t("premenstrual.earlier", { ...earlier, since: dates.full(earlier.since) })}</p>
      )}
      {pattern && <p>{t(`premenstrual.${pattern === "not_shown" ? "no_all_clear" : "next"}`)}</p>}
      {view.is_hormonal && <Note>{t("premenstrual.hormonal")}</Note>}
      <Switch
        label={t("choice_name.daily_rating")}
        hint={t("premenstrual.hint")}
        on={daily_rating}
        onChange={(on) => set({ daily_rating: on })}
      />
      <RatingDue day={today.value} />
      {view.by_day.length > 0 && <MoodByDay days={view.by_day} />}
      {periods.length > 0 && <h3>{t("premenstrual.periods")}</h3>}
      {periods.map((period) => (
        <p key={period.start}>
          <b>{shortDay(period.start)}</b> · {outcome(period)}
          <small>
            {t("premenstrual.rated", { before: period.days_before, after: period.days_after })}
          </small>
        </p>
      ))}
      {items.length > 0 && (
        <Fold label={t("premenstrual.items")}>
          <TableView
            head={(["item", "before", "after"] as const).map((key) => t(`premenstrual.${key}`))}
            rows={items.map(({ item, before, after }) => [
              t(`rating.item.${item}`),
              number(before),
              number(after),
            ])}
          />
        </Fold>
      )}
      <Note>
        <p>{t("premenstrual.method")}</p>
        <Sources sources={view.sources} />
      </Note>
    </div>
  );
}

function outcome({ domains, over_on }: RatedPeriodView): string {
  if (over_on) return t("premenstrual.not_over", { day: shortDay(over_on) });
  if (!domains) return t("premenstrual.too_few");
  const names = list(domains.map((domain) => t(`rating.domain.${domain}`)));
  return names ? t("premenstrual.rose", { names }) : t("premenstrual.none_rose");
}

function MoodByDay({ days }: { days: PremenstrualView["by_day"] }) {
  const ticks = days.map(({ day }, slot): Tick => [slot, number(day)]);
  const highest = RATING_SCORES.length;
  return (
    <>
      <h3>{t("premenstrual.chart")}</h3>
      <Plot
        label={t("premenstrual.chart")}
        x={{
          from: -0.5,
          to: days.length - 0.5,
          ticks: ticks.filter(([slot]) => [-7, -4, 1, 4, 7, 10].includes(days[slot].day)),
          name: t("premenstrual.axis"),
        }}
        y={{ from: 0, to: highest, ticks: RATING_SCORES.map((score) => [score, number(score)]) }}
        draw={(pen) =>
          days.map(
            ({ day, score }, slot) => score && pen.bar(slot, score, day < 0 ? "before" : "since"),
          )
        }
        legend={[
          ["before", t("premenstrual.legend.before")],
          ["since", t("premenstrual.legend.since")],
        ]}
        table={{
          head: [t("premenstrual.axis"), t("premenstrual.chart")],
          rows: days.map(({ day, score }) => [number(day), score ? number(score) : "–"]),
        }}
      />
    </>
  );
}
