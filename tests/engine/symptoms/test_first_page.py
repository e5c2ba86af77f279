"""What the report's first page has room for, and what its findings count."""

from datetime import date, timedelta

from tests.engine.doors.worker import TODAY, Worker


def ago(days):
    return str(date.fromisoformat(TODAY) - timedelta(days))


def report(worker, sections):
    options = {"first": ago(300), "withheld": [], "language": "en", "sections": sections}
    return worker.view("report", options=options)["body"]


def test_the_pain_that_cost_most_days_is_among_the_worst():
    worker = Worker()
    for back in range(5):
        worker.write("acne 8/10, bloated 8/10, tired 8/10, nausea 8/10, anxious 8/10", ago(back))
    worker.write("cramps 9/10, missed work", ago(6))
    assert "Cramps" in report(worker, ["summary"])


def test_a_finding_says_which_days_of_hot_flashes_it_counts():
    worker = Worker()
    worker.start(*map(ago, range(5, 200, 19)))
    for back in range(10):
        worker.write("night sweats", ago(back))
    assert f"'count': 10, 'start': '{ago(9)}', 'end': '{TODAY}'" in str(worker.view("findings"))


def test_a_mean_of_a_few_graded_days_says_how_few():
    worker = Worker()
    worker.write("cramps 8/10")
    worker.write("cramps yesterday")
    assert "graded days only: Cramps (1)" in worker.view("report", options={})["body"]


def test_dates_within_a_period_that_is_logged_by_its_ends_have_its_bleeding():
    worker = Worker()
    worker.start("2026-03-08")
    worker.tap("2026-03-16", "period_end")
    body = worker.view("report", options={"first": "2026-03-01", "last": "2026-03-14"})["body"]
    assert "7 so far" in body
