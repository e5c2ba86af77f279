"""What the health screens are handed: JSON types, with every sentence as a key and its values."""

from typing import Literal, NotRequired, TypedDict, get_args

Urgency = Literal["now", "today", "soon"]
When = Literal["today", "soon", "routine", "mention"]
Section = Literal[
    "summary", "findings", "cycles", "symptoms", "ratings", "treatments", "stages", "notes"
]
Topic = Literal["pregnancy", "contraception", "medicines", "mood", "sex"]  # that a report can omit
WordsSort = Literal["treatment", "medicine", "symptom", "note"]

SECTIONS: tuple[Section, ...] = get_args(Section)
DEFAULT_SECTIONS: tuple[Section, ...] = tuple(name for name in SECTIONS if name != "notes")
TOPICS: tuple[Topic, ...] = get_args(Topic)
DEFAULT_WITHHELD: tuple[Topic, ...] = ("sex",)
MAX_QUESTION_CHARS = 300


class MessageView(TypedDict):
    key: str
    values: dict[str, str | int | float]  # a string is an ISO date, for the reader to format


class SourceView(TypedDict):
    name: MessageView
    url: str


class PhoneView(TypedDict):
    label: MessageView
    number: str


class UrgentView(TypedDict):
    id: str  # changes with the signs that raised it, so that closing one does not silence the next
    flag: str
    day: str  # the last on which it was raised
    written: list[str]  # the days whose lines raised it; none if it also follows from the log
    urgency: Urgency
    title: MessageView
    lines: list[MessageView]
    phones: list[PhoneView]
    source: SourceView


class SeenView(TypedDict):
    """A day, or a span of days with both ends included."""

    first: str
    last: str


class FindingView(TypedDict):
    id: str
    title: MessageView
    lines: list[MessageView]  # what the log shows, then what the guideline says
    seen: list[SeenView]  # oldest first
    first_line_seen: str  # the last day of what the first line tells
    when: When  # how soon to ask; `health.when.<when>` words it
    ask: list[MessageView]  # questions to take along
    sources: list[SourceView]


class PatternNoticeView(TypedDict):
    finding: FindingView
    mark: str  # among the dismissed, it puts this one away


class HeldBackView(TypedDict):
    """An interval that would add to the findings if it really had no period in it."""

    start: str
    end: str | None  # None for the interval that is still running
    question: MessageView


class FindingsView(TypedDict):
    findings: list[FindingView]  # most pressing first
    held_back: list[HeldBackView]
    caveats: list[MessageView]  # shown with or without findings


class AdviceView(TypedDict):
    id: str
    title: MessageView
    lines: list[MessageView]
    source: SourceView
    is_pressing: bool  # it goes before whatever else there is to read


class ReportOptions(TypedDict):
    first: NotRequired[str]  # unless given, a year before `last` or where the log begins
    last: NotRequired[str]  # today unless given
    sections: NotRequired[list[Section]]  # all but the notes unless given
    withheld: NotRequired[list[Topic]]  # sex unless given
    question: NotRequired[str]  # what the person wants to ask, in their own words
    language: NotRequired[str]
    # Whether to show each of the person's own names and notes, by its text. One that is not here
    # is shown unless something was chosen to be left out; a name, also if that is only sex.
    words: NotRequired[dict[str, bool]]
    is_sample: NotRequired[bool]  # the diary is invented, and the report must say so


class OwnWordsView(TypedDict):
    """A name or a note in which no withheld topic was found, though it may still tell of one."""

    text: str
    sort: WordsSort
    doses: list[str]  # as they were written, which go with a treatment's name
    is_shown: bool


class WithheldTopicView(TypedDict):
    topic: Topic
    keys: list[str]  # of the names of what the dates hold of it
    names: list[str]  # the person's own


class InQuestionView(TypedDict):
    topics: list[Topic]
    names: list[str]  # the person's own


class WithheldView(TypedDict):
    topics: list[WithheldTopicView]
    with_unticked: list[str]  # the keys of what went with a name that is not ticked
    days: int  # of a pregnancy and just after it, from which nothing is shown
    uncounted: int  # bleeds that are still listed, with no reason for not being counted as cycles
    on_hormones: int  # bleeds that count like any other, since the hormones are withheld
    findings: list[MessageView]  # the titles of those that the report would otherwise have had
    misleading: list[MessageView]  # of those that its pages suggest only for want of the rest
    hides_overlap: bool  # a change is put beside one treatment, though another changed then too
    notes: int
    warned: list[str]  # the days with a warning sign, which the report does not list
    in_question: InQuestionView  # the question is printed as written, though it touches on these
    words: list[OwnWordsView]


class ReportView(TypedDict):
    body: str  # HTML
    style: str
    file: str  # the two as one document
    withheld: WithheldView  # for the person's eyes only
    unconfirmed: list[str]  # days of bleeding that it lacks, since they still wait for a yes
