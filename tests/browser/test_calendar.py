"""The months, and plans."""

import re
from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.devices import NOON

MOST_DAYS_DRAWN = 7 * 31


def select(me, first, last):
    me.tap("Select days")
    me.day(first).click()
    me.day(last).click()


def add_plan(me, name, first, last):
    me.tap("Add a plan")
    me.fill("What is it?", name)
    me.fill("First day", first)
    me.fill("Last day", last)


def test_a_range_is_marked_cleared_and_restored_and_forty_years_back_is_a_jump_away(me):
    me.go("Calendar")
    period_days = me.page.locator('.period[data-day^="2026-03"]')
    for action, last, left in (
        ("Mark as period", "2026-03-17", 4),
        ("Clear bleeding", "2026-03-15", 2),
    ):
        select(me, last, "2026-03-14")
        me.tap(action)
        expect(period_days).to_have_count(left)
    me.tap("Undo")
    expect(period_days).to_have_count(4)
    me.tap("Go to a month Mar")
    expect(me.button("March 4 period days")).to_be_visible()

    me.import_file("1986-06-09\n1986-07-07")
    me.tap("Add to my diary")
    me.told("Imported")
    me.go("Calendar")
    me.tap("Go to a month Mar")
    me.choose("Year", "1986")
    me.tap("June 1 period day")
    expect(me.button("Monday 9 June, Period")).to_be_in_viewport()
    expect(me.button("Go to a month Jun 1986")).to_be_visible()
    assert me.page.locator(".months .day").count() <= MOST_DAYS_DRAWN
    me.tap("Back to today")
    expect(me.day("2026-03-18")).to_be_in_viewport()


def test_the_days_can_be_read_without_colour_and_reached_with_the_keys(me):
    me.go("Calendar")
    me.day("2026-03-18").click()
    me.tap("Heavy", "Done")
    expect(me.day("2026-03-18").locator(".flow-bars")).to_be_visible()
    printed = me.day("2026-03-19").locator("[data-chance]")
    expect(printed).to_be_visible()
    expect(printed).to_have_attribute("data-chance", re.compile(r"^>?\d[05]%$"))
    expect(me.day("2026-03-19")).to_have_accessible_name(re.compile("chance of bleeding"))
    expect(me.day("2026-04-15")).to_have_accessible_name(re.compile("Likely start"))

    stop = me.page.locator('.months .day[tabindex="0"]')
    expect(stop).to_have_attribute("data-day", "2026-03-18")
    stop.focus()
    for key in (*["PageUp"] * 5, "ArrowDown", "ArrowRight"):
        me.page.keyboard.press(key)
    expect(stop).to_have_attribute("data-day", "2025-11-06")
    expect(stop).to_be_focused()
    expect(stop).to_be_in_viewport()
    me.page.keyboard.press("Tab")
    me.page.keyboard.press("Enter")  # on "Back to today"
    expect(me.day("2026-03-18")).to_be_focused()


def test_a_filter_picks_out_a_symptom_and_a_desktop_shows_the_day_beside_the_months(me):
    me.write("headache yesterday")
    me.write("cramps")
    me.go("Calendar")
    found = me.page.locator(".day.found")
    me.tap("Headache")
    expect(found).to_have_accessible_name(re.compile("^Tuesday 17 March, Headache"))
    me.tap("All", "Cramps 1 day")
    expect(found).to_have_accessible_name(re.compile("^Wednesday 18 March, Cramps"))
    me.tap("Cramps")
    expect(found).to_have_count(0)

    me.page.set_viewport_size({"width": 1280, "height": 800})
    me.page.get_by_role("navigation").get_by_role("button", name="Hide and lock").wait_for()
    me.day("2026-03-10").click()
    expect(me.page.get_by_role("complementary")).to_contain_text("Tue 10 Mar")
    expect(me.page.get_by_role("dialog")).to_have_count(0)


def test_the_forecast_and_the_plans_wait_for_the_days_entry(me):
    me.go("Settings")
    me.switch("Write first")
    me.go("Calendar")
    add_plan(me, "Exams", "2026-04-10", "2026-04-20")
    me.tap("Save")
    me.told("Saved")
    me.reopen()
    me.go("Calendar")
    me.sees("The chance is waiting for today’s entry.")
    expect(me.page.locator(".day.expected, .day.likely, .plan-swell")).to_have_count(0)
    me.tap("Show it now")
    expect(me.page.locator(".day.likely").first).to_be_visible()
    me.sees("% chance of a period")


def test_a_plan_is_tried_out_saved_changed_and_deleted(me):
    me.go("Calendar")
    add_plan(me, "<b>Trip</b>", "2027-08-10", "2027-08-17")
    me.sees("Too far to say")
    me.fill("Last day", "2026-08-17")
    me.tap("Save")
    me.sees("The end is before the start.")
    me.fill("First day", "2026-08-10")
    me.tap("Save", re.compile(r"^<b>Trip.*\d[05]% chance of a period"), "Edit <b>Trip</b>")
    me.fill("What is it?", "Wedding")
    me.tap("Save", "Edit Wedding", "Delete this plan")
    expect(me.button("Edit Wedding")).to_have_count(0)
    me.tap("Undo")
    expect(me.button("Edit Wedding")).to_be_visible()
    me.tap("Close")
    me.go("Diary")
    me.tap("Recent changes")
    me.sees("Wedding · 10 Aug 2026 – 17 Aug 2026")


def test_a_plan_counts_its_period_days_and_says_when_that_may_be_short(me):
    me.go("Calendar")
    select(me, "2026-02-18", "2026-03-19")
    me.tap("Make a plan")
    me.fill("What is it?", "Ramadan")
    me.sees("Bleeding is logged up to 17 Feb but has no end")
    me.tap("Save")
    me.sees("0 period days so far, maybe more")
    select(me, "2026-02-17", "2026-02-21")
    me.tap("Mark as period")
    me.told("Marked as period")
    me.set_clock(NOON + timedelta(2))
    me.unlock()
    me.go("Calendar")
    me.tap(re.compile("4 period days logged, maybe more"), "Open that day", "Period ended", "Done")
    expect(me.front).to_contain_text("4 period days logged")
    me.never_sees(re.compile("may be short|maybe more"))
