"""What an answer or a correction settles about the other facts of the same line."""

from datetime import date, timedelta

from cyclecore.log.kinds import COUNTED, REAL_FLOWS
from cyclecore.log.records import EntryBody, Fact, StoredFact, meaning
from cyclecore.state.corrections.marks import RESUMES_WITHIN


def answered_with(line: EntryBody, confirmed: Fact) -> list[StoredFact]:
    """Bleeding is asked about only since it may open a period, so one yes does for all of it."""
    if confirmed["kind"] != "period_start" and not _is_real_flow(confirmed):
        return []
    first = date.fromisoformat(confirmed["day"])
    return [
        fact
        for fact in line["facts"]
        if fact.get("standing") == "proposed" and _is_real_flow(fact)
        if timedelta(0) <= date.fromisoformat(fact["day"]) - first <= RESUMES_WITHIN
    ]


def no_longer_counted(line: EntryBody, old: Fact) -> list[StoredFact]:
    """The words of a count also log its symptom, which must go when the count is 0 or moves."""
    held = [fact for fact in line["facts"] if fact["day"] == old["day"]]
    is_counted = any(fact["kind"] == "hot_flash_count" and fact["amount"] for fact in held)
    if old["kind"] != "hot_flash_count" or is_counted:
        return []
    return [fact for fact in held if meaning(fact)[1:] == ("symptom", COUNTED)]


def _is_real_flow(fact: Fact) -> bool:
    return fact["kind"] == "flow" and fact["value"] in REAL_FLOWS
