/** The frame of the open diary. The current screen is never put in the URL or the history. */

import {
  Calendar as CalendarIcon,
  ChartNoAxesColumn,
  Lock,
  NotebookText,
  Settings2,
  Sunrise,
} from "lucide";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Brand } from "../components/Brand";
import { Button } from "../components/controls";
import { openEntrySheet } from "../components/entry/EntrySheet";
import { openRating } from "../components/entry/Rating";
import { Icon } from "../components/Icon";
import { Alerts, LockButton } from "../components/Screen";
import { hasSheet, Sheets } from "../components/sheets";
import { Urgent, useUrgent } from "../components/Urgent";
import { isWide } from "../lib/width";
import { t } from "../lib/words";
import { openDraft, ratingDraft } from "../state/drafts";
import { lock, type Session } from "../state/session";
import { clearNews } from "../state/toast";
import { Calendar } from "./calendar/Calendar";
import { Entries } from "./diary/Entries";
import { Insights } from "./insights/Insights";
import { Settings } from "./settings/Settings";
import { Today } from "./today/Today";

const TABS = {
  today: { View: Today, icon: Sunrise },
  calendar: { View: Calendar, icon: CalendarIcon },
  diary: { View: Entries, icon: NotebookText },
  insights: { View: Insights, icon: ChartNoAxesColumn },
  settings: { View: Settings, icon: Settings2 },
};
type Tab = keyof typeof TABS;

export function Shell({ session, banners }: { session: Session; banners: VNode }) {
  const [tab, setTab] = useState<Tab>("today");
  const shell = useRef<HTMLDivElement>(null);
  const { View } = TABS[tab];
  const urgent = useUrgent().map((message) => <Urgent key={message.flag} message={message} />);
  const { damaged } = session.diary.store;
  const { unfinished } = session.diary;
  useEffect(() => {
    const rewrite = openDraft(session.diary).value;
    if (rewrite) openEntrySheet(rewrite);
    const rating = ratingDraft(session.diary).value;
    if (rating) openRating(rating.day);
  }, []);
  // At once: after the next paint, the person may already be typing.
  useLayoutEffect(() => shell.current?.querySelector("h1")?.focus({ preventScroll: true }), [tab]);
  function show(next: Tab) {
    setTab(next);
    clearNews();
  }
  const alerts = (
    <>
      {!hasSheet() && urgent}
      {banners}
      {unfinished.tasks.map((task) => (
        <div key={task} class="banner notice" role="alert">
          <p>{t(`unfinished.${task}`)}</p>
          <Button onClick={() => unfinished.forget(task)}>{t("close")}</Button>
        </div>
      ))}
      {!session.diary.vault && (
        <div class="row sample">
          <small class="grow">{t("sample.banner")}</small>
          <Button look="quiet" onClick={() => lock()}>
            {t("sample.leave")}
          </Button>
        </div>
      )}
      {damaged.value > 0 && (
        <p class="banner notice" role="alert">
          {t("damaged", { count: damaged.value })}
        </p>
      )}
    </>
  );

  return (
    <div class="shell" ref={shell}>
      <Alerts.Provider value={alerts}>
        <View />
      </Alerts.Provider>
      <Tabs current={tab} onPick={show} />
      <Sheets tools={<LockButton />} alerts={urgent} />
    </div>
  );
}

function Tabs({ current, onPick }: { current: Tab; onPick(tab: Tab): void }) {
  return (
    <nav aria-label={t("tab.all")}>
      <Brand />
      {(Object.keys(TABS) as Tab[]).map((tab) => (
        <button
          key={tab}
          type="button"
          aria-current={tab === current && "page"}
          onClick={() => onPick(tab)}
        >
          <Icon of={TABS[tab].icon} />
          {t(`tab.${tab}`)}
        </button>
      ))}
      {isWide.value && (
        <button type="button" class="lock" onClick={() => lock()}>
          <Icon of={Lock} />
          {t("lock.now")}
        </button>
      )}
    </nav>
  );
}
