"""A symptom's page, before and after, and the days ahead."""

import re
from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.devices import NOON
from tests.browser.person import TODAY
from tests.browser.test_accessibility import Tour


def diary():
    """Cramps with each period, and headaches on most days until twelve weeks ago."""
    rows = ["date,flow,symptoms,note"]
    for ago in range(230, 0, -1):
        cycle_day = (24 - ago) % 28
        symptoms = ["cramps"] * (cycle_day < 3) + ["headache"] * (ago % 7 < (5 if ago > 84 else 1))
        flow = "medium" if cycle_day < 4 else ""
        rows.append(f"{TODAY - timedelta(ago)},{flow},{';'.join(symptoms)},fine")
    return "\n".join(rows)


def test_a_treatment_is_compared_and_the_days_ahead_wait_for_the_entry(phone):
    me = phone().set_up(starts=[])
    me.import_file(diary())
    me.tap("Add to my diary")
    me.told("Imported")

    me.go("Insights")
    me.tap(re.compile("^Headache"), "Mark an event")
    expect(me.front).to_have_accessible_name("Add an event")
    me.tap("Close", "Mark a treatment")
    me.fill("Name", "physio")
    me.fill("First day", TODAY - timedelta(84))
    me.tap("Save")
    headline = me.page.locator(".symptom-headline")
    expect(headline).to_contain_text("Since physio began, about 4 fewer days a week")
    tour = Tour(me, "en")
    tour.check("before and after")

    me.dismiss("Saved")
    me.tap("Close", re.compile("^Cramps Days 1 to 3 of your period"), "By cycle day")
    me.sees("On 21 of 21 logged days")
    me.sees("The days ahead show once you’ve logged today")
    me.go("Today")
    me.log("Paracetamol")  # which says nothing of how the day felt
    me.go("Insights")
    me.tap(re.compile("^Cramps"), "By cycle day")
    me.sees("it has a usual time")
    me.sees("The days ahead show once you’ve logged today")
    me.go("Today")
    me.write("a quiet day")
    me.tap(re.compile(r"^Cramps About \d+% chance on Saturday"))
    expect(me.card("The days ahead")).to_contain_text("Likeliest on")
    tour.check("the days ahead")
    assert not tour.faults

    me.go("Today")
    me.tap("Hide and lock")
    me.set_clock(NOON + timedelta(1))
    me.unlock()
    me.is_on_day(26)
    me.never_sees("% chance on")


def test_a_half_filled_rating_opens_again_after_a_lock_but_not_once_closed(me):
    me.write("low mood")
    me.go("Insights")
    me.tap(re.compile("^Mood before periods"))
    me.front.get_by_role("switch").click()
    me.go("Today")
    me.tap("Rate today")
    worn_out = me.page.get_by_role("group", name="Worn out")
    worn_out.get_by_text("5").click()
    me.tap("Hide and lock")
    me.unlock()
    expect(worn_out.get_by_role("radio", name="5")).to_be_checked()

    me.tap("Close", "Rate today")
    expect(worn_out.get_by_role("radio", name="1")).to_be_checked()
