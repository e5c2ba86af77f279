"""People who take a course of something."""


def course(worker, name="Sertraline", start="2026-03-01", end=None, form="medicine", dose="50 mg"):
    return worker.do(
        "set_treatment", id=None, name=name, form=form, start=start, end=end, dose=dose
    )


def listed(worker):
    bodies = (view["body"] for view in worker.view("treatments"))
    return [(body["name"], body["start"], body["end"], body["dose"]) for body in bodies]


def offers(worker, text):
    worker.write(text, id=text)
    return worker.view("guesses", id=text, text=text, date_order=None)["treatments"]


def accept(worker, offer):
    """As the form does, when it is saved untouched."""
    draft = dict(offer["draft"])
    worker.do("change_treatment" if draft.pop("is_change") else "set_treatment", **draft)
