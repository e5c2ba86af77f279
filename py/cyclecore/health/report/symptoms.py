"""The worst symptoms over time, and then every symptom by cycle day."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from cyclecore.health.report import ratings
from cyclecore.health.report.burden import MOST_IN_BRIEF, Burden
from cyclecore.health.report.excerpt import NOTHING, Excerpt, clipped
from cyclecore.health.report.markup import Html, joined, small, table, tag
from cyclecore.health.report.strips import Strip
from cyclecore.health.report.timeline import Timeline
from cyclecore.log.kinds import DAY_LOST
from cyclecore.log.window import DayWindow
from cyclecore.model.symptoms.record import DailyRecord, daily_counts

COLUMNS = ("days", "severe", "severity", "lost")
AFTER, BEFORE = Strip(21), Strip(10)


def in_brief(excerpt: Excerpt) -> Html | None:
    lost, burdens = excerpt.record(DAY_LOST), excerpt.worst
    said = excerpt.say("report.symptoms.days_lost", count=lost.present_days)
    lead = tag("p", tag("strong", said)) if lost.present_days else Html()
    if not burdens:
        if excerpt.burdens or excerpt.days_with("rating") or excerpt.findings["findings"]:
            # These tell of symptoms elsewhere.
            return joined(lead, ratings.in_brief(excerpt)) or None
        return tag("p", excerpt.say("report.symptoms.none"))
    timeline = Timeline(excerpt)
    rows = (
        (
            clipped(excerpt.name("symptom", burden.record.symptom)),
            *_figures(excerpt, burden),
            timeline.symptom(burden.record),
        )
        for burden in burdens[:MOST_IN_BRIEF]
    )
    head = (*_headings(excerpt), excerpt.say("report.symptoms.over_time"))
    key = [_out_of(excerpt, burdens[:MOST_IN_BRIEF]), excerpt.say("report.symptoms.key")]
    key += _partly_graded(excerpt, burdens[:MOST_IN_BRIEF])
    key += *_shared_days(excerpt), *_implied(excerpt, burdens[:MOST_IN_BRIEF], "implied_drawn")
    if (more := len(burdens) - MOST_IN_BRIEF) > 0:
        key.append(excerpt.say("report.symptoms.more", count=more))
    counts = _counts(excerpt, burdens[:MOST_IN_BRIEF])
    burdened = table(head, rows, "burdens")
    return joined(lead, burdened, *counts, small(" ".join(key)), ratings.in_brief(excerpt))


def in_full(excerpt: Excerpt) -> Html | None:
    """Around withdrawal bleeds too, where there is no whole natural cycle to go by."""
    if not excerpt.burdens:
        return None
    withdrawals = [row for row in excerpt.rows[:-1] if row[0].kind == "withdrawal"]
    cycles = [
        ((interval.start - excerpt.begun).days, interval.length)
        for _, (interval, _, _) in excerpt.whole or withdrawals
    ]
    head = [*_headings(excerpt), *(_axes(excerpt) if cycles else ())]
    rows = (
        (
            excerpt.name("symptom", burden.record.symptom),
            *_figures(excerpt, burden),
            *(_by_cycle_day(burden.record, cycles) if cycles else ()),
        )
        for burden in excerpt.burdens
    )
    anchor = "cycle" if excerpt.whole else excerpt.word_for("withdrawal")
    key = [excerpt.say(f"report.symptoms.by_{anchor}", count=len(cycles))] if cycles else []
    key += excerpt.say("report.symptoms.words"), *_partly_graded(excerpt, excerpt.burdens)
    key += *_shared_days(excerpt), *_implied(excerpt, excerpt.burdens, "implied")
    counts = _counts(excerpt, excerpt.burdens)
    return joined(table(head, rows, "burdens"), *counts, small(" ".join(key)))


def _headings(excerpt: Excerpt) -> list[str]:
    columns = (excerpt.say(f"report.symptoms.{column}") for column in COLUMNS)
    return [excerpt.say("kind.symptom"), *columns]


def _figures(excerpt: Excerpt, burden: Burden) -> tuple[str, ...]:
    record, severity = burden.record, NOTHING
    if (mean := record.mean_severity) is not None:
        severity = f"{excerpt.number(mean)} ({excerpt.number(float(np.nanmax(record.severity)))})"
    days = record.present_days, burden.severe_days
    return (*map(excerpt.count, days), severity, excerpt.count(burden.lost_days))


def _out_of(excerpt: Excerpt, burdens: Sequence[Burden]) -> str:
    """Every day that the table counts, though another day's line may be all that tells of it."""
    kept = excerpt.kept_days
    days = len(set(kept).union(*(np.flatnonzero(burden.record.present) for burden in burdens)))
    key = "out_of" if days == len(kept) else "out_of_more"
    return excerpt.say(f"report.symptoms.{key}", count=days, kept=len(kept), more=days - len(kept))


def _partly_graded(excerpt: Excerpt, burdens: Sequence[Burden]) -> Iterator[str]:
    """Someone who grades only the worst days has a mean that is too high."""
    items = "; ".join(
        f"{clipped(excerpt.name('symptom', record.symptom))} ({excerpt.number(record.graded_days)})"
        for record, *_ in burdens
        if 0 < record.graded_days < record.present_days
    )
    if items:
        yield excerpt.say("report.symptoms.partly_graded", items=items)


def _shared_days(excerpt: Excerpt) -> Iterator[str]:
    if sum(burden.lost_days for burden in excerpt.worst) > excerpt.record(DAY_LOST).present_days:
        yield excerpt.say("report.symptoms.lost_shared")


def _implied(excerpt: Excerpt, burdens: Sequence[Burden], key: str) -> Iterator[str]:
    """The bad days that the table leaves out."""
    items = "; ".join(
        f"{clipped(excerpt.name('symptom', record.symptom))} ({excerpt.number(days)})"
        for record, *_ in burdens
        if (days := record.implied_days)
    )
    if items:
        yield excerpt.say(f"report.symptoms.{key}", items=items)


def _counts(excerpt: Excerpt, burdens: Sequence[Burden]) -> Iterator[Html]:
    """Of a symptom that was counted, over the days that had it or were counted as 0."""
    for record, *_ in burdens:
        if not record.counted_days:
            continue
        told = record.present.copy()
        told[list(daily_counts(DayWindow(excerpt.log, record.first, record.days)))] = True
        counts = record.estimated_counts[told]
        key = "counted" if record.counted_days == record.present_days else "partly_counted"
        said = excerpt.say(
            f"report.symptoms.{key}",
            name=excerpt.name("symptom", record.symptom),
            mean=float(counts.mean()),
            most=float(counts.max()),
            count=len(counts),
            counted=record.counted_days,
            had=record.present_days,
        )
        yield tag("p", said)


def _axes(excerpt: Excerpt) -> tuple[Html, Html]:
    countdown = BEFORE.svg(
        BEFORE.label(0, excerpt.number(BEFORE.days)),
        BEFORE.label(BEFORE.days - 1, excerpt.number(1), "end"),
    )
    return (
        joined(excerpt.say("report.symptoms.after"), AFTER.axis(excerpt)),
        joined(excerpt.say("report.symptoms.before"), countdown),
    )


def _by_cycle_day(record: DailyRecord, cycles: Sequence[tuple[int, int]]) -> tuple[Html, Html]:
    """Each cycle is its start, as a day of the record, and its length."""
    after: Counter[int] = Counter()
    before: Counter[int] = Counter()
    for start, length in cycles:
        first = max(start, 0)
        for day in np.flatnonzero(record.present[first : max(start + length, 0)]).tolist():
            after[first - start + day] += 1
            before[first - start + day - length + BEFORE.days] += 1
    return _shaded(AFTER, after, len(cycles)), _shaded(BEFORE, before, len(cycles))


def _shaded(strip: Strip, counts: Counter[int], cycles: int) -> Html:
    shades = (strip.shade(day, counts[day] / cycles) for day in range(strip.days) if counts[day])
    return strip.svg(strip.ground(), *shades)
