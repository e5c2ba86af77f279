/** Rewriting an entry. Closing or locking in mid-sentence loses nothing. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Edit } from "../../engine/messages";
import { dates, type Key, t } from "../../lib/words";
import { closedDraft, type Draft, EntryDraft, giveBack } from "../../state/drafts";
import { session, useDiary } from "../../state/session";
import { act, report, toast } from "../../state/toast";
import { Button, DayField, Form, PRIVATE } from "../controls";
import { closeSheet, openSheet } from "../sheets";

export function openEntrySheet(original: Draft): void {
  openSheet(t(original.id ? "entry.edit" : "day.write"), <EntrySheet original={original} />);
}

function EntrySheet({ original }: { original: Draft }) {
  const diary = useDiary();
  const { id } = original;
  const [draft] = useState(() => new EntryDraft(diary, original));
  const [wasKept] = useState(() => Boolean(closedDraft(diary, original).value) && draft.isUnsaved);
  const { line, overtakenBy: newer } = draft;

  useLayoutEffect(() => () => putAway().catch(report), []);
  async function putAway() {
    if (!session.peek()) return; // it was locked, and opens again on unlocking
    const orphan = await draft.putAway();
    if (orphan) toast.value = { text: await giveBack(diary, orphan) };
  }

  async function finish() {
    await draft.discard().catch(report); // first, or a reload just then would open it again
    closeSheet();
  }
  async function send(edit: Edit, done?: Key) {
    if (await act(diary, [edit], { done })) await finish();
  }
  const save = () =>
    send({
      do: id ? "rewrite" : "write",
      id: id ?? crypto.randomUUID(),
      ...line,
      text: line.text.trim(),
    });

  return (
    <>
      {wasKept && <p class="muted">{t("entry.draft_kept")}</p>}
      {newer && (
        <div class="banner notice" role="alert">
          <p>{t("entry.changed_since", { day: dates.full(newer.day) })}</p>
          <p class="words">“{newer.text}”</p>
          <Button onClick={() => draft.keepBoth().catch(report)}>{t("entry.keep_both")}</Button>
        </div>
      )}
      <Form submit={t(newer ? "entry.replace" : "save")} onSubmit={save}>
        <textarea
          rows={5}
          aria-label={t("entry.text")}
          value={line.text}
          onInput={(event) => draft.change({ text: event.currentTarget.value }).catch(report)}
          required={!id}
          {...PRIVATE}
        />
        <DayField
          label={t("fact.day")}
          name="day"
          day={line.day}
          onDay={(day) => day && draft.change({ day }).catch(report)}
          required
        />
      </Form>
      {(wasKept || newer) && <Button onClick={finish}>{t("entry.discard")}</Button>}
      {id && (
        <Button look="danger" onClick={() => send({ do: "delete", id }, "deleted")}>
          {t("delete")}
        </Button>
      )}
    </>
  );
}
