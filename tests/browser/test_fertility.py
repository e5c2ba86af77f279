import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from cyclecore.wording import say
from tests.browser.devices import NOON, sheets_of
from tests.browser.person import TODAY
from tests.browser.test_accessibility import Tour

START = date(2026, 2, 24)
TEMPERATURES = [*[36.35, 36.4, 36.3] * 5, 36.6, 36.7, 36.75, 36.7, 36.8, 36.75, 36.8]


def test_from_a_line_about_trying_to_a_printed_chart(phone):
    me = phone().set_up([START - timedelta(28 * ago) for ago in range(4)])
    rows = (f"{START + timedelta(n)},{celsius}" for n, celsius in enumerate(TEMPERATURES))
    me.import_file("\n".join(["date,temperature", *rows]))
    me.tap("Add to my diary")
    me.go("Today")
    me.write("trying for a baby since January. Had sex today")
    me.tap("Track it")
    me.tap("Record: Trying to conceive")
    me.tap("Save")
    expect(me.card("Fertile days")).to_contain_text(re.compile("8 days.*A test says more from"))

    me.tap("Temperature")
    me.page.keyboard.type("৯৮,২\n")
    me.sees("Temperature: 98.2 °F")
    me.tap("Chart")
    me.sees("Today, day 23: 98.2 °F")
    me.sees("Reading 8 above the coverline · Sex")
    me.sees("Coverline 97.52")
    me.tap("The day before")
    me.sees("Reading 7 above the coverline")
    tour = Tour(me, "en")
    tour.check("chart")
    assert tour.faults == []

    me.page.emulate_media(media="print")
    printed = me.page.get_by_role("row", name="23 · 18 Mar")
    expect(printed).to_contain_text("98.2 °F")
    expect(printed).not_to_contain_text("Sex")
    expect(me.page.get_by_role("navigation")).to_be_hidden()

    me.page.emulate_media(media="screen")
    me.set_clock(NOON + timedelta(minutes=6))  # it locks with the chart open, and throws nothing
    me.unlock()
    expect(me.page.locator(".printed")).to_have_count(0)


def test_sex_is_on_no_screen_unless_it_is_tracked(me):
    me.write("the condom broke")
    me.sees("hidden unless you track it")
    expect(me.findings).to_have_count(0)
    me.tap("Track it")
    expect(me.findings).to_have_text(["Unprotected sex"])
    me.page.locator(".week button").first.click()
    me.tap("Protected sex", "Done")
    me.go("Diary")
    me.sees("6 entries")

    me.open_setting("What’s in sight")
    me.tick("Sex")
    me.told("Saved")
    me.reopen()
    me.go("Diary")
    me.sees("5 entries")
    me.page.get_by_role("searchbox").fill("protected")
    me.sees("0 entries")
    me.tap("Recent changes")
    me.sees("Something you don’t track")
    me.never_sees(re.compile(r"\bsex\b", re.I))


@pytest.mark.parametrize("language", ["en", "bn"])
def test_a_full_chart_of_35_days_prints_on_one_sheet(phone, language):
    start = TODAY - timedelta(38)
    me = phone().set_up([start - timedelta(28), start, start + timedelta(35)])
    rows = ["date,temperature,flow,mucus,lh,pregnancy test"]
    for n in range(35):
        flow, mucus = "medium" * (n < 5), "egg white" if 16 < n < 21 else "sticky"
        lh, test = ("positive" if n == 19 else "negative") * (12 < n < 21), "negative" * (n == 33)
        rows.append(f"{start + timedelta(n)},{36.7 if n > 20 else 36.3},{flow},{mucus},{lh},{test}")
    me.import_file("\n".join(rows))
    me.tap("Add to my diary")
    me.told(re.compile("Imported"))
    me.open_setting("What’s in sight")
    me.tick("Fertility signs")
    me.open_setting("Language")
    me.tap(say("language.name", language))
    me.go(say("tab.insights", language))
    me.tap(re.compile(f"^{say('chart.title', language)}"), say("timeline.earlier", language))
    expect(me.page.locator(".printed tbody tr")).to_have_count(35)
    for paper in ("A4", "Letter"):
        assert sheets_of(me.page, paper) == 1


def test_sex_that_is_not_tracked_can_be_put_right_where_it_was_written(me):
    me.write("had sex")
    me.tap("Sex: protected or not?")
    me.choose("Which", "Unprotected sex")
    me.page.get_by_role("dialog").get_by_role("button", name="Save").click()
    me.sees("about emergency contraception")
    me.reopen()
    expect(me.page.get_by_text("Unprotected sex")).to_have_count(0)
