"""Every edit of a treatment, and of the list of the person's own medicines."""

from datetime import date

from cyclecore.errors import InputError
from cyclecore.log.context import Treatment
from cyclecore.log.days import ONE_DAY
from cyclecore.log.edits import Editor
from cyclecore.log.ids import content_id
from cyclecore.log.kinds import MEDICINES
from cyclecore.log.notebook import Notebook
from cyclecore.log.records import Fact, meaning, treatment_body


def save(editor: Editor, key: str | None, given: Treatment, follows: str | None = None) -> str:
    """Its end may lie ahead, as a week of antibiotics does. Returns its id."""
    name, dose = " ".join(given.name.split()), " ".join(given.dose.split())
    treatment = given._replace(name=name, dose=dose)
    if given.form == "event":
        treatment = treatment._replace(end=None, dose="")
    if not name:
        raise InputError.because("treatment.unnamed")
    if treatment.start > editor.today:
        raise InputError.because("future_day")
    if treatment.end and treatment.end < treatment.start:
        raise InputError.because("ends_first")
    held = editor.notebook.treatments.items()
    twins = (k for k, other in held if is_twin(other, treatment) or other.repeats(treatment))
    key = key or next(twins, None) or _new_id(editor, treatment, follows)
    drop_copies(editor, key)
    editor.amend(key, treatment_body(treatment))
    drop_copies(editor, key)
    return key


def drop_copies(editor: Editor, key: str) -> None:
    """Or they would come to light once the course is changed. Their reminders pass to it."""
    if copies := [copy for copy, kept in editor.notebook.course_copies.items() if kept == key]:
        for other, reminder in editor.notebook.reminders.items():
            editor.put(other, reminder)
        for copy in copies:
            editor.put(copy, None)


def _new_id(editor: Editor, treatment: Treatment, follows: str | None) -> str:
    """Two devices arrive at the same one, unless a course that was since edited still has it."""
    key = content_id("course", treatment.name.casefold(), str(treatment.start))
    key = _id_after(follows) if follows else key
    return editor.new_id() if editor.notebook.body(key) else key


def _id_after(key: str) -> str:
    """It shows which course a change was made to, whatever the new one is called."""
    return content_id("course after", key)


def course_before(notebook: Notebook, key: str) -> str | None:
    """The one that this is a change of dose or kind from."""
    new = notebook.treatments.get(key)
    if not new or new.form == "event":
        return None
    ended = {k: old for k, old in notebook.treatments.items() if old.end == new.start - ONE_DAY}
    for earlier, old in ended.items():
        is_a_new_dose = old.has_name(new.name) and old.prescription != new.prescription
        if key == _id_after(earlier) or is_a_new_dose:
            return earlier
    return None


def first_taken(notebook: Notebook, key: str) -> date:
    """Looking back through changes of dose."""
    while earlier := course_before(notebook, key):
        key = earlier
    return notebook.treatments[key].start


def change(editor: Editor, key: str, new: Treatment) -> str:
    """From `new.start` it is taken otherwise. The days before keep the dose that they had."""
    if not (old := editor.notebook.treatments.get(key)):
        raise InputError.because("changed_since")
    if new.start < old.start:
        raise InputError.because("treatment.changed_first")
    if new.start == old.start:
        return save(editor, key, new)
    if new.prescription == old.prescription and old.holds(new.start - ONE_DAY):
        return save(editor, key, old._replace(end=new.end))
    save(editor, key, old._replace(end=min(old.end or date.max, new.start - ONE_DAY)))
    return save(editor, None, new, follows=key)


def correct(editor: Editor, key: str | None, given: Treatment) -> None:
    """Moving a change of dose moves the end of the dose before it."""
    earlier = course_before(editor.notebook, key) if key else None
    if earlier:
        old = editor.notebook.treatments[earlier]
        if given.start <= old.start:
            raise InputError.because("treatment.changed_first")
        editor.amend(earlier, treatment_body(old._replace(end=given.start - ONE_DAY)))
    save(editor, key, given)


def take_back_change(editor: Editor, key: str) -> str | None:
    """Before a change of dose is deleted, the dose before it goes on. Returns that one's id."""
    held = editor.notebook.treatments
    if earlier := course_before(editor.notebook, key):
        editor.amend(earlier, treatment_body(held[earlier]._replace(end=held[key].end)))
    return earlier


def drop_dose(editor: Editor, removed: Fact) -> None:
    """A dose goes with the last word that its medicine was taken that day."""
    day, kind, value = meaning(removed)
    is_still_said = any(
        meaning(held) == (day, kind, value) for _, held in editor.notebook.facts_on(day)
    )
    if kind == "medicine" and not is_still_said:
        editor.remove([date.fromisoformat(day)], lambda held: meaning(held)[1:] == ("dose", value))


def is_twin(one: Treatment, other: Treatment) -> bool:
    return (one.name.casefold(), one.start) == (other.name.casefold(), other.start)


def medicine_named(notebook: Notebook, name: str) -> str:
    """The value that a name goes by, so that "iron" and "Iron" are one medicine."""
    name = " ".join(name.split())
    listed = {each.replace("_", " "): each for each in MEDICINES}
    own = {each.casefold(): each for each in notebook.settings["custom_medicines"]}
    return (own | listed).get(name.casefold(), name)


def list_medicine(editor: Editor, name: str) -> None:
    """Make a name one that can be tapped and written."""
    value, own = medicine_named(editor.notebook, name), editor.notebook.settings["custom_medicines"]
    if not value:
        raise InputError.because("treatment.unnamed")
    if value not in (*MEDICINES, *own):
        names = sorted([*own, value])
        editor.amend("settings/custom_medicines", {"type": "settings", "custom_medicines": names})
