"""The report, from choosing what goes in to paper."""

import re

import pytest
from playwright.sync_api import expect

from cyclecore.health.report import report_html
from tests.browser.devices import sheets_of
from tests.engine.health.crowded import crowded_log, crowded_options
from tests.engine.health.logs import TODAY

# A phone's `print` returns at once, and what it prints is the page as it is some time later.
PHONE_STAND_INS = """() => {
    window.print = () => { window.printed = true; dispatchEvent(new Event("afterprint")); };
    navigator.canShare = () => true;
    navigator.share = async ({files: [file]}) => {
        if (window.wasCancelled) return window.shared = [file.type, await file.text()];
        window.wasCancelled = true;
        throw new DOMException("", "AbortError");
    };
}"""


def test_a_report_is_chosen_previewed_printed_saved_and_shared(me):
    me.write("<b>zebra</b> headache, rang 01711 234567")
    me.write("pain during sex, bleeding after sex")
    me.page.evaluate(PHONE_STAND_INS)
    me.go("Insights")
    me.tap("Report for a clinician")
    me.fill("What do you want to ask? (optional)", "Is it <i>migraine</i>?")
    me.tap("Preview")
    report = me.front.locator(".report")
    expect(report).to_contain_text("Is it <i>migraine</i>?")
    expect(report).not_to_contain_text(re.compile("zebra|sex"))
    expect(report.locator(".question")).to_have_css("border-left-width", "3px")
    expect(me.card("Left out")).to_contain_text("Pain with sex")
    expect(me.front.get_by_role("alert")).to_contain_text("sex")
    me.tap("Hide this before I show the screen")
    expect(me.front).not_to_contain_text("sex")

    me.tap("Close")
    me.switch("My notes")
    me.switch("Mood")
    me.tap("Preview")
    expect(report).not_to_contain_text("zebra")
    me.front.get_by_role("checkbox", name="zebra").check()
    expect(report).to_contain_text("<b>zebra</b>")
    expect(report).not_to_contain_text(re.compile("234567|sex"))
    saved = me.download("Save the file").decode()
    assert "&lt;b&gt;zebra" in saved
    me.tap("Share")  # and think better of it
    me.page.wait_for_function("() => window.wasCancelled")
    me.never_sees("Something went wrong")
    me.tap("Share")
    while not (shared := me.page.evaluate("window.shared")):
        me.page.wait_for_timeout(20)
    assert shared == ["text/html", saved]

    me.tap("Print or save as PDF")
    assert me.page.evaluate("window.printed")
    me.page.emulate_media(media="print")
    expect(me.page.locator("body > :visible")).to_have_class(["printed"])
    expect(me.page.locator(".printed .report")).to_contain_text("zebra")
    me.page.emulate_media(media="screen")
    me.front.get_by_role("checkbox", name="zebra").uncheck()
    me.tap("Close")
    me.switch("Mood")
    me.tap("Close")
    me.tap("Report for a clinician")
    me.switch("My notes")
    me.tap("Preview")
    expect(me.front.get_by_role("checkbox", name="zebra")).not_to_be_checked()
    me.tap("Hide and lock")
    expect(me.page.locator(".printed")).to_have_count(0)


def test_a_warning_about_the_question_alone_can_be_hidden(me):
    me.go("Insights")
    me.tap("Report for a clinician")
    me.switch("Contraception")
    me.fill("What do you want to ask? (optional)", "Is the coil or sex causing my cramps?")
    me.tap("Preview")
    expect(me.front).to_contain_text("left out: Contraception; Sex, and symptoms with it")
    me.tap("Hide this before I show the screen")
    expect(me.front).not_to_contain_text("something you left out")


@pytest.mark.parametrize("language", ["en", "bn"])
def test_the_fullest_first_page_fits_one_sheet(browser, language):
    options = {**crowded_options(language), "sections": ["summary"]}
    with browser.new_page() as page:
        page.set_content(report_html(crowded_log(), TODAY, options))
        for paper in ("A4", "Letter"):
            assert sheets_of(page, paper) == 1


def test_the_chosen_dates_outlast_a_lock(me):
    me.go("Insights")
    me.tap("Report for a clinician", "3 months", "Preview")
    expect(me.front).to_contain_text("Period and symptom history")
    me.reopen()
    me.go("Insights")
    me.tap("Report for a clinician")
    expect(me.page.get_by_role("button", name="3 months")).to_have_attribute("aria-pressed", "true")
