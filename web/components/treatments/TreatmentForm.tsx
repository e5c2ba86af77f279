/** The form for a course of medicine, HRT or a dated event. */

import { useState } from "preact/hooks";
import type { TreatmentDraft } from "../../engine/messages";
import { type Day, today } from "../../lib/days";
import { Problem } from "../../lib/problem";
import { type Key, t } from "../../lib/words";
import { useDiary } from "../../state/session";
import { act, submit } from "../../state/toast";
import { Button, DayField, Field, Form, once } from "../controls";
import { closeSheet, openSheet } from "../sheets";

const SORTS = ["medicine", "hrt", "event"] as const;
const REGIMENS = ["hrt_sequential", "hrt_continuous", "hrt_other"] as const;
const [LONGEST_NAME, LATEST] = [60, "2199-12-31"];

type Draft = Partial<TreatmentDraft>;

export function openTreatmentForm(draft: Draft = {}): void {
  const sort = draft.form === "event" ? "event" : "treatment";
  const title: Key = draft.is_change ? "treatment.change" : `${sort}.${draft.id ? "edit" : "add"}`;
  openSheet(t(title), <TreatmentForm draft={draft} />);
}

function TreatmentForm({ draft: first }: { draft: Draft }) {
  const diary = useDiary();
  const [draft, setDraft] = useState(first);
  const { id = null, is_change: isChange, form = "medicine" } = draft;
  const sort = form === "medicine" || form === "event" ? form : "hrt";
  const choose = (form: TreatmentDraft["form"]) => setDraft({ ...draft, form });
  const [start, setStart] = useState(draft.start);

  async function save({ name, start, end, dose = "" }: Record<string, string>) {
    if (form === "hrt") throw new Problem("error.treatment.which_hrt");
    const given = { name, form, start, end: end || null, dose };
    await submit(diary, [
      id && isChange
        ? { do: "change_treatment", id, ...given }
        : { do: "set_treatment", id, ...given },
    ]);
    closeSheet();
  }
  function change() {
    setDraft({ ...draft, is_change: true, start: today.value });
    setStart(today.value);
  }
  return (
    <>
      <Form key={isChange} submit={t("save")} onSubmit={save}>
        {isChange ? (
          <p class="muted">{t("treatment.change_hint")}</p>
        ) : (
          <fieldset class="treatment-sorts" aria-label={t("fact.kind")}>
            {SORTS.map((each) => (
              <Button key={each} pressed={each === sort} onClick={() => choose(each)}>
                {t(`treatment.sort.${each}`)}
              </Button>
            ))}
          </fieldset>
        )}
        <Field
          name="name"
          label={t("treatment.name")}
          placeholder={t(`treatment.examples.${sort}`)}
          defaultValue={draft.name}
          maxLength={LONGEST_NAME}
          required
          ref={isChange ? focus : undefined}
        />
        {sort === "hrt" && <Regimens chosen={form} onChoose={choose} />}
        {sort !== "event" && (
          <Field
            name="dose"
            label={t("treatment.dose")}
            placeholder={t("treatment.examples.dose")}
            defaultValue={draft.dose}
            maxLength={LONGEST_NAME}
          />
        )}
        <div class="plan-days">
          <DayField
            name="start"
            label={t(startLabel(sort === "event", isChange))}
            // Bleeding is judged by how long ago HRT began, so that day is never assumed.
            day={draft.start ?? (sort === "hrt" ? "" : today.value)}
            onDay={setStart}
            required
          />
          {sort !== "event" && <LastDay day={draft.end} start={start} />}
        </div>
      </Form>
      {id && !isChange && <Others id={id} onChange={change} />}
    </>
  );
}

const focus = (element: HTMLElement | null) => element?.focus();

const startLabel = (isEvent: boolean, isChange?: boolean): Key =>
  isEvent ? "fact.day" : isChange ? "treatment.changed_on" : "treatment.start";

const LastDay = ({ day, start }: { day?: Day | null; start?: Day }) => (
  <DayField name="end" label={t("treatment.end")} day={day} min={start} max={LATEST} />
);

interface RegimenProps {
  chosen: string;
  onChoose(form: (typeof REGIMENS)[number]): void;
}

function Regimens({ chosen, onChoose }: RegimenProps) {
  return (
    <fieldset class="hrt-kinds">
      <legend>{t("treatment.which_hrt")}</legend>
      {REGIMENS.map((form) => (
        <label key={form}>
          <input
            type="radio"
            name="regimen"
            checked={form === chosen}
            onChange={() => onChoose(form)}
          />
          <span>
            <b>{t(`treatment.form.${form}`)}</b> <small>{t(`treatment.about.${form}`)}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** What else can be done to a stored one. */
function Others({ id, onChange }: { id: string; onChange(): void }) {
  const diary = useDiary();
  const held = diary.all("treatment").find((each) => each.id === id)?.body;
  if (!held) return null;
  const { name, form, start, end, dose } = held;
  const goesOn = form !== "event" && (!end || end > today.value);
  async function stop() {
    const edit = { do: "set_treatment", id, name, form, start, end: today.value, dose } as const;
    if (await act(diary, [edit])) closeSheet();
  }
  async function remove() {
    if (await act(diary, [{ do: "delete", id }], { done: "deleted" })) closeSheet();
  }
  return (
    <>
      {goesOn && (
        <div class="row even">
          <Button onClick={onChange}>{t("treatment.change")}</Button>
          <Button onClick={once(stop)}>{t("treatment.stop")}</Button>
        </div>
      )}
      <Button look="quiet" onClick={once(remove)}>
        {t("delete")}
      </Button>
    </>
  );
}
