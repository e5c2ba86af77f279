/** One symptom over time: what changed, week by week, around the period, and the days ahead. */

import { ChevronLeft, Flag, Pill } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Select } from "../../../components/controls";
import { Icon, IconButton } from "../../../components/Icon";
import { Note, Waiting } from "../../../components/layout";
import { LockButton } from "../../../components/Screen";
import { closeSheet, openSheet, SheetAlerts } from "../../../components/sheets";
import { openTreatmentForm } from "../../../components/treatments/TreatmentForm";
import type { SymptomView, TurningPointView } from "../../../engine/messages";
import { type Day, today } from "../../../lib/days";
import { t } from "../../../lib/words";
import { groupOf, trackedGroups } from "../../../state/groups";
import { useDiary } from "../../../state/session";
import { useView } from "../../../state/views";
import { AroundStart } from "./AroundStart";
import { BeforeAfter } from "./BeforeAfter";
import { DaysAhead } from "./DaysAhead";
import { Migraine } from "./Migraine";
import { SymptomHeadline, type Tab } from "./SymptomHeadline";
import { Weeks } from "./Weeks";
import { pointName, signOf, symptomName } from "./wording";

/** With neither, the engine chooses what to show. */
interface Shown {
  since: TurningPointView | null;
  until: Day | null;
}

export const openSymptom = (symptom: string, tab?: Tab) =>
  openSheet(symptomName(symptom), <SymptomPage symptom={symptom} opensOn={tab} />, {
    isBare: true,
  });

function SymptomPage({ symptom, opensOn }: { symptom: string; opensOn?: Tab }) {
  const [shown, setShown] = useState<Shown>({ since: null, until: null });
  const asked = useView("symptom", { name: symptom, today: today.value, ...shown });
  return (
    <div class="symptom-page under-sky" data-group={groupOf(signOf(symptom))}>
      <header>
        <IconButton icon={ChevronLeft} label={t("close")} onClick={closeSheet} />
        <h2 tabIndex={-1} autofocus>
          {symptomName(symptom)}
        </h2>
        <LockButton />
      </header>
      <div class="stack">
        <SheetAlerts />
        {asked.value ? (
          <Figures view={asked.value} opensOn={opensOn} onShow={setShown}>
            {symptom === "migraine" ? <Migraine /> : undefined}
          </Figures>
        ) : (
          <Waiting view={asked} />
        )}
      </div>
    </div>
  );
}

interface Props {
  view: SymptomView;
  opensOn?: Tab;
  onShow(shown: Shown): void;
  children?: VNode;
}

function Figures({ view, opensOn, onShow, children }: Props) {
  const [picked, setPicked] = useState(opensOn);
  const { comparison, points } = view;
  const tracksBleeding = trackedGroups(useDiary()).includes("bleeding");
  const around = tracksBleeding ? view.around_start : null;
  const tabs: Tab[] = around ? [...view.measures, "cycle"] : view.measures;
  const leading = comparison?.changes.at(0);
  const wishes = [picked, leading?.measure, !comparison && around?.peaks.length ? "cycle" : "days"];
  const tab = wishes.flatMap((wish) => tabs.filter((each) => each === wish)).at(0) ?? "days";
  const change = comparison?.changes.find(({ measure }) => measure === tab);
  const isCurrent = (point: TurningPointView) =>
    JSON.stringify(point) === JSON.stringify(comparison?.point);

  return (
    <>
      <SymptomHeadline view={view} tab={tab} change={change} />
      {tabs.length > 1 && (
        <fieldset class="segments" aria-label={t("symptoms.view")}>
          {tabs.map((each) => (
            <Button key={each} pressed={each === tab} onClick={() => setPicked(each)}>
              {t(`measure.${each}`)}
            </Button>
          ))}
        </fieldset>
      )}
      {tab === "cycle" ? (
        around && <AroundStart view={around} />
      ) : (
        <>
          <Weeks view={view} measure={tab} onUntil={(until) => onShow({ since: null, until })} />
          {comparison && <BeforeAfter comparison={comparison} change={change} />}
        </>
      )}
      {tab !== "cycle" && points.length > 0 && (
        <Select
          label={t("change.choose")}
          value={points.find(isCurrent) ?? null}
          options={[null, ...points]}
          show={(point) => (point ? pointName(point) : t("change.choose_none"))}
          onChange={(since) => {
            setPicked(tab);
            onShow({ since, until: since ? null : today.value });
          }}
        />
      )}
      {tracksBleeding && view.awaits_cycle && (
        <Note>{t(`around.awaits.${view.awaits_cycle}`)}</Note>
      )}
      {children}
      {around && view.ahead && <DaysAhead ahead={view.ahead} />}
      <div class="row even">
        {(["medicine", "event"] as const).map((form) => (
          <Button key={form} onClick={() => openTreatmentForm({ form })}>
            <Icon of={form === "event" ? Flag : Pill} />
            {t(`change.mark.${form}`)}
          </Button>
        ))}
      </div>
    </>
  );
}
