/** Finding entries to show. Every edit of one is the engine's. */

import { computed, type ReadonlySignal } from "@preact/signals";
import { type EntryBody, type Fact, KINDS, type StoredFact } from "../engine/messages";
import type { Day } from "../lib/days";
import type { Diary } from "./diary";
import { foreseen } from "./foreseen";
import { hiddenIn } from "./groups";
import {
  isAsking,
  isLine,
  type Label,
  labelsOf,
  newestFirst,
  type Stored,
  sameFact,
} from "./records";

export { isAsking, isLine, sameFact };

/** As it may be shown: the facts that are `hidden` have been taken out of its body. */
export type Entry = Stored<EntryBody> & { hidden?: StoredFact[] };

/** A fact, with the entry that holds it. */
export interface Held {
  entry: Entry;
  fact: StoredFact;
}

export const fact = (day: Day, kind: Fact["kind"], value = ""): Fact => ({
  day,
  kind,
  value,
  amount: null,
});

/** A later version's kinds are kept, but cannot be worded. */
export const isKnown = ({ kind }: Fact) => Object.hasOwn(KINDS, kind);

export const recorded = ({ facts }: EntryBody) =>
  facts.filter((each) => isKnown(each) && (each.standing ?? "confirmed") === "confirmed");

export const heldIn = (entry: Entry): Held[] =>
  recorded(entry.body).map((fact) => ({ entry, fact }));

/** By an edit that waits for the engine, so that what it last offered is out of date. */
export function isTappedOn(diary: Diary, chip: Fact): boolean {
  const tap = diary.outbox.edits.findLast((edit) => "fact" in edit && sameFact(edit.fact, chip));
  return tap !== undefined && tap.do !== "take_back";
}

/** Without what another line, a tap or another device has since logged. */
export function askingIn(diary: Diary, entry: Entry): Held[] {
  const open = entry.body.facts.filter((f) => isKnown(f) && isAsking(f) && !isLogged(diary, f));
  return open
    .filter((fact) => !open.some((other) => waitsFor(fact, other)))
    .map((fact) => ({ entry, fact }));
}

/** Bleeding is asked about from its beginning, since a yes to that may answer the rest. */
const waitsFor = (fact: Fact, other: Fact) =>
  fact.kind === "flow" &&
  (other.kind === "period_start" || (other.kind === "flow" && other.day < fact.day));

/** An undated one's day is only a default, so nothing is known to be the same. */
const isLogged = (diary: Diary, asked: StoredFact) =>
  asked.standing === "proposed" &&
  entriesAbout(diary, asked.day).some(({ body }) => recorded(body).some((f) => sameFact(f, asked)));

/** An entry that holds nothing else goes too, or the empty card would tell. */
function inSight(diary: Diary, entries: Entry[]): Entry[] {
  const isHidden = hiddenIn(diary);
  const shown: Entry[] = [];
  for (const entry of entries) {
    if (!entry.body.facts.some(isHidden)) {
      shown.push(entry);
      continue;
    }
    const facts = entry.body.facts.filter((each) => !isHidden(each));
    const hidden = entry.body.facts.filter(isHidden);
    if (facts.length || isLine(entry))
      shown.push({ ...entry, body: { ...entry.body, facts }, hidden });
  }
  return shown;
}

/** These entries as the edits that wait for the engine will leave them, with the new lines that fit. */
function asEdited(diary: Diary, stored: Entry[], fits: (line: Entry) => boolean): Entry[] {
  const edited = foreseen(diary.outbox.jobs, diary.store.records);
  const lines = [...edited].flatMap(([id, body]) => (body ? [{ id, body }] : []));
  const untouched = stored.filter(({ id }) => !edited.has(id));
  return inSight(diary, [...untouched, ...lines.filter(fits)]);
}

function newestInSight(diary: Diary): Entry[] {
  const { entries } = diary.store.records;
  if (!diary.outbox.jobs.length) return inSight(diary, entries);
  return newestFirst(asEdited(diary, entries.toReversed(), () => true));
}

const shown = new WeakMap<Diary, ReadonlySignal<Entry[]>>();

/** Newest first. It is all of them only once the store `isWhole`. */
export function allEntries(diary: Diary): Entry[] {
  const entries = shown.get(diary) ?? computed(() => newestInSight(diary));
  shown.set(diary, entries);
  return entries.value;
}

function labelled(diary: Diary, label: Label): Entry[] {
  const stored = diary.store.records.labelled(label);
  return newestFirst(asEdited(diary, stored, (line) => labelsOf(line).has(label)));
}

/** Those written on a day, and those written on another day about it. Newest first. */
export function entriesAbout(diary: Diary, day: Day): Entry[] {
  const isAbout = ({ body }: Entry) => body.day === day || body.facts.some((f) => f.day === day);
  return labelled(diary, `about ${day}`).filter(isAbout); // not by a hidden fact alone
}

export const entriesOn = (diary: Diary, day: Day) =>
  entriesAbout(diary, day).filter(({ body }) => body.day === day);

/** The lines about earlier days that were saved on this one. */
export const lateLines = (diary: Diary, day: Day) => labelled(diary, `late ${day}`);

/** The latest thing that a line has left open. */
export const openQuestion = (diary: Diary): Held | undefined =>
  labelled(diary, "asking").flatMap((entry) => askingIn(diary, entry))[0];

export function entryById(diary: Diary, id: string): Entry | undefined {
  const stored = diary.store.records.get(id);
  const entries = stored?.body?.type === "entry" ? [stored as Entry] : [];
  return asEdited(diary, entries, (line) => line.id === id)[0];
}
