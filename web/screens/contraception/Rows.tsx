/** What lies ahead on a method: its bleed, and its next pack, change or renewal. */

import { CalendarDays, CalendarSync, Check, LifeBuoy, Pill } from "lucide";
import { openMethod } from "../../components/contraception/MethodForm";
import { stageName } from "../../components/contraception/words";
import { Item } from "../../components/layout";
import { offerLabel, openOffer } from "../../components/StageForm";
import type { BleedAheadView, TodayView } from "../../engine/messages";
import { dates, longRange, t } from "../../lib/words";
import { draftOf } from "../../state/methods";
import { liftVeil, useVeil } from "../../state/veil";
import { dueDay, openBleed, openSchedule } from "./sheets";

export function MethodRows({ view: { method, mode } }: { view: TodayView }) {
  const leads = mode === "pack" || mode === "method";
  if (!method || !(leads || method.wait.is_near)) return null;
  const { bleed, body, wait, place, replace } = method;
  const isHeadline = !body.regimen && typeof bleed?.in_days === "number";
  const canSkip = method.options.some(({ key }) => key === "no_break");
  return (
    <div>
      {bleed && <Bleed bleed={bleed} isHeadline={isHeadline} />}
      {place ? (
        <Item
          icon={Pill}
          title={t("pack.next_on", { day: dates.brief(wait.day) })}
          note={t(canSkip ? "pack.missed_one" : "pack.missed_one_no_break")}
          onClick={openSchedule}
        />
      ) : leads || wait.task === "in_use" ? (
        <Item
          icon={LifeBuoy}
          title={stageName(body)}
          note={t("method.row_note")}
          onClick={openSchedule}
        />
      ) : (
        <Item
          icon={CalendarSync}
          title={t(`method.task.${wait.task}`)}
          note={dueDay(wait)}
          onClick={openSchedule}
        />
      )}
      {replace && wait.is_near && (
        <Item icon={Check} title={offerLabel(replace)} onClick={() => openOffer(replace)} />
      )}
      {!body.regimen && isHeadline && (
        <Item
          icon={Pill}
          title={t("method.say_which")}
          note={t("method.say_which_note")}
          onClick={() => openMethod(draftOf(method.id, body))}
        />
      )}
    </div>
  );
}

function Bleed({ bleed, isHeadline }: { bleed: BleedAheadView; isHeadline: boolean }) {
  if (useVeil().hidesDate) {
    const [title, note] = [t("glance.veiled.lead"), t("write_first.skip")];
    return <Item icon={CalendarDays} title={title} note={note} onClick={liftVeil} />;
  }
  const [count, [first, last]] = [bleed.in_days, bleed.event.interval80];
  const key = count ? "bleed.row_in" : count === 0 ? "bleed.row_now" : "bleed.row";
  return isHeadline ? null : (
    <Item
      icon={CalendarDays}
      title={t(key, { count })}
      note={t("bleed.likely_start", { days: longRange(first, last) })}
      onClick={openBleed}
    />
  );
}
