"""What the question gives away. It is printed as written, so the preview can only warn."""

from collections.abc import Iterator

from cyclecore.health.report.topics import (
    has_name,
    medicines_in,
    medicines_spoken_of,
    own_names,
    topics_of_fact,
    topics_of_text,
)
from cyclecore.health.report.withholding import Withholding
from cyclecore.health.views import TOPICS, InQuestionView

SHORTEST_BRAND = 4  # letters


def left_out_in(question: str, withholding: Withholding) -> InQuestionView:
    if not question:
        return {"topics": [], "names": []}
    medicines = medicines_spoken_of(question)
    topics = topics_of_text(question, withholding.state.log.words).union(
        *(topics_of_fact("medicine", medicine) for medicine in medicines)
    )
    names = {
        name.casefold(): name
        for name, is_taken in sorted(_names_left_out(withholding))
        if has_name(question, name) or (is_taken and _is_meant(name, question, medicines))
    }
    withheld = [topic for topic in TOPICS if topic in topics & withholding.topics]
    return {"topics": withheld, "names": [*names.values()]}


def _is_meant(name: str, question: str, medicines: set[str]) -> bool:
    """By another brand of it, or without the strength or form that follows its first word."""
    brands = (word for word in name.split()[:1] if len(word) >= SHORTEST_BRAND)
    return any(has_name(question, brand) for brand in brands) or bool(
        medicines and medicines & medicines_in(name)
    )


def _names_left_out(withholding: Withholding) -> Iterator[tuple[str, bool]]:
    """The person's own, each with whether it is of something that they take."""
    log = withholding.state.log
    for treatment in log.treatments:
        if withholding.treatment_topic(treatment) or not withholding.keeps(treatment.name):
            yield treatment.name, treatment.form != "event"
    for kind, name in own_names(log):
        if not withholding.shows(kind, name):
            yield name, kind == "medicine"
