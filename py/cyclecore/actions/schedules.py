"""What has dates of its own: plans, treatments and reminders."""

from datetime import date

from cyclecore.actions.settings import SettingActions
from cyclecore.errors import InputError
from cyclecore.log import (
    reminders,
    treatments,
)
from cyclecore.log.context import Plan, Treatment, TreatmentForm
from cyclecore.log.records import (
    ReminderBody,
    maybe_day,
)


class ScheduleActions(SettingActions):
    def set_plan(self, id: str | None, name: str, start: str, end: str) -> None:
        plan = Plan(" ".join(name.split()), date.fromisoformat(start), date.fromisoformat(end))
        if not plan.name:
            raise InputError.because("plan.unnamed")
        if plan.end < plan.start:
            raise InputError.because("ends_first")
        twins = (key for key, held in self._notebook.plans.items() if held == plan)
        key = id or next(twins, None) or self.editor.new_id()
        self.editor.amend(key, {"type": "plan", "name": plan.name, "start": start, "end": end})

    def set_treatment(
        self,
        id: str | None,
        name: str,
        form: TreatmentForm,
        start: str,
        end: str | None,
        dose: str = "",
    ) -> None:
        given = Treatment(name, form, date.fromisoformat(start), maybe_day(end), dose)
        treatments.correct(self.editor, id, given)

    def change_treatment(
        self, id: str, name: str, form: TreatmentForm, start: str, end: str | None, dose: str
    ) -> None:
        """Another dose or kind from `start` on."""
        given = Treatment(name, form, date.fromisoformat(start), maybe_day(end), dose)
        reminders.hand_over(self.editor, id, treatments.change(self.editor, id, given))

    def add_medicine(self, name: str) -> None:
        treatments.list_medicine(self.editor, name)

    def set_reminder(self, id: str | None, reminder: ReminderBody) -> None:
        reminders.save(self.editor, id, reminder)

    def switch_off_reminder(self, id: str) -> None:
        reminders.switch_off(self.editor, id)
