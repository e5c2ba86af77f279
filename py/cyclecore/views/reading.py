"""Reading a diary line in the light of the log."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from cyclecore import diary
from cyclecore.diary import Circumstances, OwnWord, ParsedEntry
from cyclecore.diary.findings import PERIOD_EVENTS, Finding
from cyclecore.diary.timing.runs import LONGEST_RUN
from cyclecore.log import KINDS, Log
from cyclecore.log.days import ONE_DAY, days_from
from cyclecore.log.edits import Author, DateOrder, Reading
from cyclecore.log.kinds import ACTED_ON
from cyclecore.log.notebook import Notebook
from cyclecore.log.records import Asking, as_fact
from cyclecore.state import State

if TYPE_CHECKING:
    from cyclecore.analysis import Analysis

CHARTS_WITHIN = timedelta(60)  # of their last temperature, a person still charts them


def parse_entry(
    text: str,
    written_on: date,
    *,
    log: Log | None = None,
    date_order: DateOrder | None = None,
    known_on: date | None = None,
    may_be_expecting: bool = False,
) -> ParsedEntry:
    """Read a diary entry in any mix of English, Banglish and Bengali.

    `log` tells the writer's status, last period and own words, as they were on `written_on`,
    or on `known_on` if the writer has been further east since.
    With `may_be_expecting`, red flags are read as in a pregnancy that the log does not hold.
    `date_order` says whether 3/4 is in April or March; without it, such a date is asked for.
    Raises `InputError` for a text longer than `MAX_ENTRY_CHARS`.
    """
    circumstances, last_period_start = Circumstances(), None
    own_words = () if log is None else log.words
    if log is not None:
        from cyclecore.analysis import analyse  # a line by itself need not wait for the model

        analysis = analyse(log, known_on or written_on)
        circumstances = _circumstances(analysis)
        begun = (p.start for p in reversed(analysis.state.periods) if p.start <= written_on)
        if not analysis.state.is_expecting(analysis.today):
            last_period_start = next(begun, None)
    read = partial(
        diary.parse_entry,
        text,
        written_on,
        last_period_start=last_period_start,
        circumstances=circumstances._replace(
            date_order=date_order, may_be_expecting=may_be_expecting
        ),
    )
    # A taught word replaces a meaning. The name of an own symptom or medicine only adds one, or
    # calling one "shoulder tip pain" would silence the warning that those words raise.
    names = {word.value for word in own_words if _is_an_own_name(word)}
    parsed = read(own_words=own_words)
    if not (own := [found for found in parsed.findings if found.observation.value in names]):
        return parsed
    plain = read(own_words=[word for word in own_words if not _is_an_own_name(word)])
    others = (f for f in plain.findings if f.observation.value not in names and _adds_to(own, f))
    findings = tuple(sorted([*own, *others], key=lambda found: found.span))
    return replace(plain, findings=findings, treatments=parsed.treatments)


def _is_an_own_name(word: OwnWord) -> bool:
    row = KINDS[word.kind] if word.kind else None
    return bool(row and row.own_list and word.phrase == word.value and word.value not in row.values)


def _adds_to(own: Sequence[Finding], found: Finding) -> bool:
    """One's own "Buscopan" needs no "Antispasmodic" beside it."""
    if found.observation.kind not in ("medicine", "dose") or found.observation[1:3] in ACTED_ON:
        return True
    return not any(named.span[0] < found.span[1] and found.span[0] < named.span[1] for named in own)


def readings(notebook: Notebook, key: str, text: str, day: str, author: Author) -> list[Reading]:
    """Of a text for the entry `key`, which must not be overruled by what it said itself."""
    if not text:
        return []
    written_on, order = date.fromisoformat(day), author.get("date_order")
    known_on = notebook.known_on(written_on, date.fromisoformat(author["today"]))
    if (entry := notebook.entries.get(key)) and entry["facts"]:
        notebook = notebook.fork()
        notebook.put(key, {**entry, "facts": [f for f in entry["facts"] if f["origin"] != "diary"]})
    log, wary = notebook.log, notebook.wary_log
    is_wary = wary is not log and State.of(wary, known_on).is_expecting(known_on)
    parsed = parse_entry(
        text, written_on, log=log, date_order=order, known_on=known_on, may_be_expecting=is_wary
    )
    return [
        Reading(as_fact(finding.observation), text[slice(*finding.span)], _asking(finding))
        for finding in parsed.findings
        if not is_guess(finding)
    ]


def is_guess(finding: Finding) -> bool:
    """Only the dates that a forecast rests on are worth a question that stays until answered."""
    kind = finding.observation.kind
    is_worth_asking = kind in PERIOD_EVENTS or KINDS[kind].confirmed
    return finding.standing == "suggested" or (finding.needs_date and not is_worth_asking)


def _asking(finding: Finding) -> Asking | None:
    return "undated" if finding.needs_date else "proposed" if finding.needs_confirmation else None


def _circumstances(analysis: "Analysis") -> Circumstances:
    from cyclecore.health.contraception.interruptions import SWITCHED
    from cyclecore.health.contraception.lapses import EMERGENCY, TAKEN
    from cyclecore.health.hrt import is_any_bleeding_unexpected
    from cyclecore.health.pregnancy_tests import may_be_pregnant
    from cyclecore.health.red_flags import is_after_menopause, is_heavy_flow_urgent

    state, day = analysis.state, analysis.today
    use = state.contraception
    regimen, lately = use.regimen if use else None, days_from(day - timedelta(LONGEST_RUN), day)
    sex = state.log.observations("sex", lately[0], day)
    circumstances = Circumstances(
        state.status,
        may_be_pregnant(analysis),
        state.days_since_pregnancy(day),
        state.in_midlife(day),
        is_trying=state.is_trying,
        method=regimen.method if regimen else None,
        may_have_switched=bool(use and state.log.days_with(use.start + ONE_DAY, day, SWITCHED)),
        break_days=frozenset(filter(use.is_break_on, lately) if use else ()),
        mid_run_days=frozenset(filter(use.is_mid_run_on, lately) if use else ()),
        taken_days=frozenset(state.log.days_with(lately[0], day, *TAKEN)),
        late_days=frozenset(state.log.days_with(lately[0], day, "pill:late")),
        missed_days=frozenset(state.log.days_with(lately[0], day, "pill:missed")),
        took_emergency_pill=bool(state.log.days_with(day, day, EMERGENCY)),
        sex_just_told=max((seen.day for seen in sex if seen.recorded_on == day), default=None),
        has_just_missed=bool(state.log.days_with(day - ONE_DAY, day, "pill:missed")),
        has_reminder_pills=bool(regimen and regimen.has_reminder_pills),
        is_due=bool(use and (use.outstanding or use.is_break_on(day))),
        awaits_removal=bool(use and use.removal),
        is_heavy_flow_urgent=is_heavy_flow_urgent(state, day),
        is_a_year_without_period=is_after_menopause(state, day),
        charts_temperature=bool(state.log.observations("temperature", day - CHARTS_WITHIN, day)),
        courses=tuple({each.name for each in state.log.treatments if each.form != "event"}),
    )
    if not (spell := state.hrt_on(day)):
        return circumstances
    if spell.is_sequential:
        return circumstances._replace(hrt_allows="monthly")
    return circumstances._replace(hrt_allows="none" if is_any_bleeding_unexpected(state) else "any")
