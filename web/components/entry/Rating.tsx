/** The daily rating. Every item starts at "not at all", so an easy day takes one tap. */

import { Gauge } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import { RATING_ITEMS, RATING_SCORES } from "../../engine/messages";
import { type Day, today } from "../../lib/days";
import { dates, number, t } from "../../lib/words";
import { ratingDraft } from "../../state/drafts";
import { session, useDiary } from "../../state/session";
import { settings } from "../../state/settings";
import { report, submit } from "../../state/toast";
import { useView } from "../../state/views";
import { Form } from "../controls";
import { Item, Waiting } from "../layout";
import { closeSheet, openSheet } from "../sheets";

export const openRating = (day: Day) =>
  openSheet(t("rating.title", { day: dates.brief(day) }), <Rating day={day} />);

/** For someone who has chosen to rate, until that day has its rating. */
export function RatingDue({ day }: { day: Day }) {
  const isWanted = settings(useDiary()).daily_rating;
  const { value, isStale } = useView("rating", isWanted ? { day } : undefined);
  if (!isWanted || isStale || value !== null) return null;
  return (
    <Item
      icon={Gauge}
      group="mood"
      title={t(day === today.value ? "rating.today" : "rating.that_day")}
      onClick={() => openRating(day)}
    />
  );
}

type Fields = Record<string, string>;

const scoresIn = (fields: Fields) =>
  Object.fromEntries(RATING_ITEMS.map((item) => [item, Number(fields[item])]));

function Rating({ day }: { day: Day }) {
  const diary = useDiary();
  const given = useView("rating", { day });
  const draft = ratingDraft(diary);
  useLayoutEffect(() => discard, []);
  function discard() {
    // If it was locked, it opens again on unlocking.
    if (session.peek() && draft.value) draft.set(undefined).catch(report);
  }
  if (given.value === undefined) return <Waiting view={given} />;
  const shown = draft.value?.scores ?? given.value;
  const keep = (fields: Fields) => draft.set({ day, scores: scoresIn(fields) }).catch(report);
  async function save(fields: Fields) {
    await submit(diary, [{ do: "rate", day, scores: scoresIn(fields) }]);
    await draft.set(undefined).catch(report);
    closeSheet();
  }
  return (
    <div class="rating" data-group="mood">
      <p>{t("rating.how")}</p>
      <small>{t("rating.crisis")}</small>
      <ol class="scale-key">
        {RATING_SCORES.map((score) => (
          <li key={score}>
            <b>{number(score)}</b> {t(`rating.score.${score}`)}
          </li>
        ))}
      </ol>
      <Form submit={t("save")} onInput={keep} onSubmit={save}>
        {RATING_ITEMS.map((item) => (
          <fieldset key={item}>
            <legend>{t(`rating.item.${item}`)}</legend>
            {RATING_SCORES.map((score) => (
              <label key={score}>
                <input
                  type="radio"
                  class="unseen"
                  name={item}
                  value={score}
                  aria-label={`${number(score)}, ${t(`rating.score.${score}`)}`}
                  defaultChecked={score === (shown?.[item] ?? RATING_SCORES[0])}
                />
                {number(score)}
              </label>
            ))}
          </fieldset>
        ))}
      </Form>
    </div>
  );
}
