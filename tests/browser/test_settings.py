import re
from datetime import date, datetime

from icalendar import Calendar
from playwright.sync_api import expect

from cyclecore.wording import say
from tests.browser.decrypting import open_vault
from tests.browser.person import PASSPHRASE


def test_fertility_is_never_shown_unless_asked_for(me):
    me.one_tap()
    me.is_on_day(1)
    for tab in ("Today", "Calendar", "Insights"):
        me.go(tab)
        me.sees(re.compile("Day 1 of|Chance of bleeding|Your cycles"))
        me.never_sees(re.compile("fertil|ovulat", re.I))

    me.go("Settings")
    me.switch("Fertility views")
    me.go("Today")
    me.open_forecast()
    me.sees("Ovulation this cycle")
    me.tap("Close")
    me.go("Calendar")
    expect(me.page.locator(".day.fertile").first).to_be_visible()
    me.sees("not contraception")


def test_groups_own_symptoms_units_and_a_number_in_bengali_digits(me):
    me.open_setting("What’s in sight")
    me.tick("Mood")
    expect(me.front.get_by_role("checkbox", name="Mood")).not_to_be_checked()
    me.tap("Close")
    me.sees("Bleeding · Pain · Body · Sleep and energy · Medicines")

    me.open_setting("My own symptoms")
    me.fill("Name of the symptom", "Jaw ache")
    me.tap("Add")
    me.told("Saved")
    me.open_setting("Week and units")
    me.choose("Temperature", "°F")
    me.go("Today")
    me.write("temp 97.7")
    me.tap("Jaw ache")
    expect(me.findings).to_have_count(2)
    assert sorted(me.findings.all_inner_texts()) == ["Jaw ache", "Temperature: 97.7 °F"]

    height = say("profile.height_cm")
    me.open_setting(say("profile.title"))
    for refused in ("৯৯৯", "tall", "1e2"):
        me.fill(height, refused)
        me.tap("Save")
        expect(me.front.locator("input:invalid")).to_have_count(1)
    me.fill(height, "১৬২,৫")
    me.tap("Save")
    me.told("Saved")
    me.open_setting(say("profile.title"))
    expect(me.front.get_by_label(height)).to_have_value("162.5")


def test_keeping_only_findings_erases_the_words_from_the_store(me):
    me.write("zebra headache")
    expect(me.findings).to_have_text(["Headache"])
    me.go("Settings")
    me.switch("Keep my words")
    me.tap("Erase my words")
    me.told("Saved")
    me.go("Today")
    me.write("zebra nausea")
    expect(me.findings).to_have_count(2)
    assert "zebra" not in str(open_vault(me.raw_database(), PASSPHRASE))


def test_reminders_are_neutral_and_follow_the_forecast(me):
    def reminders():
        text = me.download("Save the calendar file")
        assert not re.search(rb"period|cycle", text, re.I)
        return {event.uid: event.start for event in Calendar.from_ical(text).events}

    me.open_setting("Reminders")
    me.switch("Period")
    me.told("Saved")
    me.fill("At", "07:30")
    before = reminders()
    assert min(before.values()) == datetime(2026, 3, 18, 7, 30)
    me.go("Today")
    me.one_tap()
    me.is_on_day(1)
    me.open_setting("Reminders")
    after = reminders()
    assert after.keys() == before.keys()
    assert date(2026, 4, 8) <= min(after.values()).date() <= date(2026, 4, 13)


def test_the_sample_works_in_bengali_and_stores_nothing(phone):
    me = phone(locale="bn-BD")
    me.tap("নমুনা দেখুন")
    me.sees("দিন ২৩, চক্র প্রায়")
    me.page.get_by_role("textbox").fill("গতকাল মাসিক শুরু হয়েছে, খুব মাথাব্যথা")
    me.tap("রাখুন", "হ্যাঁ")
    me.sees("পিরিয়ড শুরু · ১৭ মার্চ")
    expect(me.page.locator("html")).to_have_attribute("lang", "bn")
    me.go(say("tab.insights", "bn"))
    me.tap(say("health.report", "bn"), say("health.preview", "bn"))
    expect(me.front.locator(".report h1")).to_contain_text("বানানো নমুনা")
    me.go(say("tab.today", "bn"))
    assert me.raw_database() == {"header": {}, "records": {}}
    me.tap(say("sample.leave", "bn"))
    me.sees(say("welcome.start", "bn"))
