/** What has been typed and not yet saved. It keeps its day, and survives closing, locking and Undo. */

import type { LogRecord } from "../engine/messages";
import { type Day, daysBetween, today } from "../lib/days";
import { dates, t } from "../lib/words";
import type { Diary } from "./diary";
import { entryById } from "./entries";
import type { Update } from "./scratch";

export interface Line {
  day: Day;
  text: string;
}

/** Words for a new entry about `day`, or for a rewrite of the entry `id`. */
export interface Draft extends Line {
  id?: string;
  /** What the entry said when the rewrite began. */
  from?: Line;
}

/** What a one-line box holds. */
export interface LineDraft {
  readonly text: string;
  readonly day: Day;
  /** Off the disk along with the entry that it becomes. The box keeps what is typed meanwhile. */
  readonly saved: Update[];
  set(text: string, day?: Day): Promise<void>;
}

/** A closed rewrite whose entry has gone, and what takes it out of the store. */
interface Orphan {
  draft: Draft;
  gone: Update;
}

/** Any one edit leaves the start or the end as it was, unless it types over the whole. */
const replaces = (text: string, old: string) =>
  old.length > 3 && !text.startsWith(old.slice(0, 2)) && !text.endsWith(old.slice(-2));

/** Today's box. */
export class BoxDraft implements LineDraft {
  readonly #text;
  readonly #day;

  constructor(diary: Diary) {
    this.#text = diary.scratch.slot<string>("draft");
    this.#day = diary.scratch.slot<Day>("draft-day");
  }

  get text(): string {
    return this.#text.value ?? "";
  }

  /** The day on which it was begun. */
  get day(): Day {
    const [begun, now] = [this.text ? this.#day.value : undefined, today.value];
    return begun && daysBetween(begun, now) > 0 ? begun : now; // a flight west can put it ahead
  }

  async set(text: string, day = replaces(text, this.text) ? today.peek() : this.day) {
    const kept = text ? day : undefined;
    await Promise.all([
      this.#text.set(text || undefined),
      kept === this.#day.value || this.#day.set(kept),
    ]);
  }

  get saved(): Update[] {
    return [this.#text, this.#day].map(({ id }) => ({ id, value: undefined }));
  }
}

/** The sheet that is open, which opens again after unlocking. */
export const openDraft = (diary: Diary) => diary.scratch.slot<Draft>("sheet-draft");

/** The same for a daily rating. */
export const ratingDraft = (diary: Diary) =>
  diary.scratch.slot<{ day: Day; scores: Record<string, number> }>("rating-draft");

/** What was typed into a sheet that was then closed. It is there when that sheet next opens. */
export const closedDraft = (diary: Diary, { id, day }: Omit<Draft, "text">) =>
  diary.scratch.slot<Draft>(`closed-draft/${id ?? day}`);

/** The box of a day's sheet. */
export function dayDraft(diary: Diary, day: Day): LineDraft {
  const slot = closedDraft(diary, { day });
  return {
    day,
    get text() {
      return slot.value?.text ?? "";
    },
    saved: [{ id: slot.id, value: undefined }],
    set: (text) => slot.set(text ? { day, text } : undefined),
  };
}

/** A rewrite. Whatever the person has not altered in it follows the entry. */
export class EntryDraft {
  readonly #open;
  readonly #closed;

  constructor(
    private readonly diary: Diary,
    private readonly original: Draft,
  ) {
    this.#open = openDraft(diary);
    this.#closed = closedDraft(diary, original);
  }

  get line(): Line {
    const [typed, now] = [this.#typed, this.#stored ?? this.#typed ?? this.original];
    const latest = (field: keyof Line) =>
      typed && typed[field] !== typed.from?.[field] ? typed[field] : now[field];
    return { day: latest("day"), text: latest("text") };
  }

  get isUnsaved(): boolean {
    const [{ day, text }, stored] = [this.line, this.#stored];
    return Boolean(this.#typed) && (day !== stored?.day || text !== stored.text);
  }

  /** The entry, if saving would overwrite a change that was made since the rewrite began. */
  get overtakenBy(): Line | undefined {
    const [from, stored, line] = [this.#typed?.from, this.#stored, this.line];
    const isLost = (field: keyof Line) =>
      from && stored && stored[field] !== from[field] && stored[field] !== line[field];
    return isLost("text") || isLost("day") ? stored : undefined;
  }

  change(changes: Partial<Line>): Promise<void> {
    const from = this.overtakenBy ? this.#typed?.from : this.#stored;
    return this.#open.set({ id: this.original.id, ...this.line, ...changes, from });
  }

  /** The entry's new words go ahead of the typed ones, to be worked together. */
  keepBoth(): Promise<void> {
    const [from, { day, text }] = [this.#stored, this.line];
    const both = [...new Set([from?.text, text])].join("\n").trim();
    return this.#open.set({ id: this.original.id, day, text: both, from });
  }

  async discard(): Promise<void> {
    const held = [this.#open, this.#closed].filter((slot) => slot.value);
    await Promise.all(held.map((slot) => slot.set(undefined)));
  }

  /** On closing. Returns the words if they have no entry left to wait with. */
  async putAway(): Promise<Line | undefined> {
    const [typed, line, stored] = [this.#typed, this.line, this.#stored];
    const isWorthKeeping = this.isUnsaved && (line.text.trim() || line.day !== stored?.day);
    if (isWorthKeeping && stored) {
      await Promise.all([this.#closed.set(typed), this.#open.set(undefined)]);
    } else await this.discard();
    return typed && !stored && line.text.trim() ? line : undefined;
  }

  get #typed(): Draft | undefined {
    return this.#open.value ?? this.#closed.value;
  }

  get #stored(): Line | undefined {
    const body = entryById(this.diary, this.original.id ?? "")?.body;
    return body && { day: body.day, text: body.text };
  }
}

/** For when the person's words are erased. */
export const closedDraftsGone = (diary: Diary): Update[] =>
  diary.scratch.under("closed-draft/").map((slot) => slot.to(undefined));

/** A closed rewrite goes with its entry, or nobody could reach it again. */
export function orphanedDrafts(diary: Diary, stored: LogRecord[], forgotten: string[]): Orphan[] {
  const gone = new Set([...forgotten, ...stored.filter(({ body }) => !body).map(({ id }) => id)]);
  return diary.scratch
    .under<Draft>("closed-draft/")
    .filter(({ value }) => value?.id && gone.has(value.id))
    .map((slot) => ({ draft: slot.value as Draft, gone: slot.to(undefined) }));
}

/** To Today's box if it is free, where they are seen at once. */
export function handBack(diary: Diary, orphans: Orphan[]): void {
  // If the store refuses them, they are still in the box.
  for (const { draft } of orphans) giveBack(diary, draft, new BoxDraft(diary)).catch(() => {});
}

/**
 * Words that left the diary go back to where they can be saved again: the box that they were typed
 * in, or else their day's. Returns the sentence that says where.
 */
export async function giveBack(diary: Diary, line: Line, typedIn?: LineDraft): Promise<string> {
  const { day, text } = line;
  const first = typedIn ?? (day >= today.peek() ? new BoxDraft(diary) : undefined);
  const isFree = first && (!first.text || first.day === day || day > today.peek());
  const box = isFree ? first : dayDraft(diary, day);
  await box.set([text, box.text].join("\n").trim(), day);
  return box instanceof BoxDraft
    ? t("draft.on_today")
    : t("draft.on_day", { day: dates.long(day) });
}
