/** The clinician report: choose what goes in, see exactly that, then print, save or share it. */

import { FileText } from "lucide";
import { useRef, useState } from "preact/hooks";
import { Button, DayField, Form, PRIVATE, Select, Switch } from "../../components/controls";
import { Icon, IconButton } from "../../components/Icon";
import { openSheet } from "../../components/sheets";
import {
  DEFAULT_SECTIONS,
  DEFAULT_WITHHELD,
  MAX_QUESTION_CHARS,
  type ReportOptions,
  TOPICS,
} from "../../engine/messages";
import { CATALOGUES } from "../../lib/catalogues";
import { addDays, type Day, today } from "../../lib/days";
import { isWide } from "../../lib/width";
import { LANGUAGES, type Language, language, t } from "../../lib/words";
import { caughtUp } from "../../state/background";
import { useDiary } from "../../state/session";
import { report } from "../../state/toast";
import type { Picks } from "./OwnWords";
import { ReportPreview } from "./ReportPreview";
import { digestsAfter, untickedAmong } from "./unticked";

type Topic = (typeof TOPICS)[number];

/** Kept on this device: a question is often thought of days before the appointment. */
interface Kept {
  question: string;
  withheld: Topic[];
  /** The dates last chosen, which hold for that day only. */
  span?: { first: Day; last: Day; chosenOn: Day };
  /** As digests, since a text must go when it is deleted or erased. */
  unticked?: string[];
}

const DAYS_IN = { 3: 91, 6: 182, 12: 365 };
const daysBack = (days: number) => ({ first: addDays(today.value, 1 - days), last: today.value });

export const openReport = () => openSheet(t("health.report"), <ReportChoices />);

export function ReportButton() {
  if (!isWide.value)
    return <IconButton icon={FileText} label={t("health.report")} onClick={openReport} />;
  return (
    <Button onClick={openReport}>
      <Icon of={FileText} />
      {t("health.report")}
    </Button>
  );
}

function ReportChoices() {
  const diary = useDiary();
  const kept = diary.scratch.slot<Kept>("report");
  const question = kept.value?.question ?? "";
  // What was once left out stays out, but what is out by default must be put in each time.
  const [withheld, setWithheld] = useState<Topic[]>([
    ...new Set([...DEFAULT_WITHHELD, ...(kept.value?.withheld ?? [])]),
  ]);
  const chosen = kept.value?.span;
  const { first, last } = chosen?.chosenOn === today.value ? chosen : daysBack(DAYS_IN[12]);
  const span = { first, last };
  const setSpan = (next: typeof span) => keep({ span: { ...next, chosenOn: today.value } });
  const [picks, setPicks] = useState(0);
  const [hasDetails, setHasDetails] = useState(true);
  const [hasNotes, setHasNotes] = useState(false);
  const [written, setWritten] = useState(language.value);
  const words = useRef<Picks>({});
  const keep = (change: Partial<Kept>) =>
    kept.set({ question, withheld, ...kept.value, ...change }).catch(report);

  function include(topic: Topic, isIn: boolean) {
    const next = TOPICS.filter((other) => (other === topic ? !isIn : withheld.includes(other)));
    setWithheld(next);
    // What was ticked was not looked at with this topic in mind.
    if (!isIn) words.current = {};
    keep({ withheld: next });
  }

  function pick(days: number) {
    setSpan(daysBack(days));
    setPicks(picks + 1);
  }

  async function preview() {
    const sections: ReportOptions["sections"] = hasDetails ? [...DEFAULT_SECTIONS] : ["summary"];
    if (hasNotes) sections.push("notes");
    const is_sample = !diary.vault;
    const options = { ...span, sections, withheld, question, language: written, is_sample };
    const make = (picks: Picks) =>
      diary.ask("report", { today: today.value, options: { ...options, words: picks } });
    const remake = async (picks: Picks) => {
      words.current = picks;
      await keep({ unticked: await digestsAfter(picks, kept.value?.unticked) });
      return make(picks);
    };
    await caughtUp(diary); // or a line written while the engine was starting would be missing
    const offered = await make(words.current);
    const unticked = await untickedAmong(offered.withheld.words, kept.value?.unticked);
    const picked = { ...unticked, ...words.current };
    const shown = Object.keys(unticked).length ? await make(picked) : offered;
    const props = { first: shown, picked, hasNotes, remake };
    openSheet(t("health.preview"), <ReportPreview {...props} />);
  }

  return (
    <Form submit={t("health.preview")} onSubmit={preview}>
      <p class="muted">{t("health.share.intro")}</p>
      <div class="field">
        <label for="report-question">{t("health.share.question")}</label>
        <textarea
          id="report-question"
          maxLength={MAX_QUESTION_CHARS}
          placeholder={t("health.share.example")}
          value={question}
          onInput={({ currentTarget }) => keep({ question: currentTarget.value })}
          {...PRIVATE}
        />
      </div>
      <h3>{t("health.share.dates")}</h3>
      <div class="row">
        {Object.entries(DAYS_IN).map(([months, days]) => (
          <Button
            key={months}
            look="chip"
            pressed={span.first === daysBack(days).first && span.last === today.value}
            onClick={() => pick(days)}
          >
            {t("health.share.months", { count: Number(months) })}
          </Button>
        ))}
      </div>
      <div class="row even" key={picks}>
        {(["first", "last"] as const).map((end) => (
          <DayField
            key={end}
            name={end}
            label={t(end === "first" ? "stage.start" : "stage.end")}
            day={span[end]}
            onDay={(day) => setSpan({ ...span, [end]: day })}
            required
          />
        ))}
      </div>
      <h3>{t("health.share.include")}</h3>
      <small>{t("health.share.always")}</small>
      <div>
        {TOPICS.map((topic) => (
          <Switch
            key={topic}
            label={t(`health.share.topic.${topic}`)}
            on={!withheld.includes(topic)}
            onChange={(isIn) => include(topic, isIn)}
          />
        ))}
        <Switch label={t("health.share.notes")} on={hasNotes} onChange={setHasNotes} />
        <Switch label={t("health.share.details")} on={hasDetails} onChange={setHasDetails} />
      </div>
      <Select<Language>
        label={t("language.label")}
        value={written}
        options={LANGUAGES}
        show={(option) => CATALOGUES[option]["language.name"]}
        onChange={setWritten}
      />
    </Form>
  );
}
