import pytest

from tests.engine.diary.helpers import findings, tags

# English, Banglish, Bengali.
WAYS_TO_SAY = {
    "stress:high": ("so worried about work", "khub tension e achi", "ভীষণ দুশ্চিন্তা হচ্ছে"),
    "stress:low": ("feeling calm", "mon ta shanto", "নিশ্চিন্ত লাগছে"),
    "sleep:poor": ("tossed and turned", "ghum hoyni", "রাতে ঘুমাতে পারিনি"),
    "sleep:good": ("slept like a log", "bhalo ghum hoise", "ভালো ঘুমিয়েছি"),
    "symptom:cramps": ("my uterus hurts", "pet kamrano", "তলপেটে ব্যথা"),
    "symptom:headache": ("head is pounding", "matha betha", "মাথা ধরেছে"),
    "symptom:back_pain": ("pain in my lower back", "komor betha", "কোমরে যন্ত্রণা"),
    "symptom:bloating": ("so bloated", "pet fapa", "পেট ফুলে আছে"),
    "symptom:breast_tenderness": ("sore boobs", "breast e betha", "স্তনে ব্যথা"),
    "symptom:fatigue": ("no energy", "shorir durbol", "খুব ক্লান্ত"),
    "symptom:nausea": ("queasy", "bomi bomi lagche", "গা গুলোচ্ছে"),
    "symptom:acne": ("breaking out", "gale bron", "ব্রণ উঠেছে"),
    "symptom:mood_swings": ("irritable", "khichkhiche lagche", "মেজাজ খিটখিটে"),
    "symptom:low_mood": ("feeling down", "mon kharap", "মনটা ভালো নেই"),
    "symptom:cravings": ("craving salt", "tok khete icche korche", "মিষ্টি খেতে মন চাইছে"),
    "symptom:brain_fog": ("can't concentrate", "matha kaj korche na", "মনোযোগ নেই"),
    "symptom:hot_flashes": ("hot flushes", "goromer holka", "হট ফ্ল্যাশ"),
    "symptom:digestive": ("constipated", "patla paykhana", "পেট খারাপ"),
    "symptom:dizziness": ("lightheaded", "matha ghurche", "মাথা ঘুরছে"),
    "symptom:pain_with_sex": ("sex hurt", "sohobaser somoy betha", "মিলনের সময় ব্যথা"),
    "symptom:clots": ("passed a clot", "rokter chaka", "জমাট রক্ত"),
    "symptom:flooding": ("leaked through my jeans", "chador vese gese", "প্যাড উপচে গেছে"),
    "symptom:bleeding_after_sex": ("bled after sex", "sex er por rokto", "সহবাসের পর রক্ত"),
    "symptom:pelvic_pain": ("pelvic pain", "pelvis e betha", "পেলভিক পেইন"),
    "symptom:bowel_pain": ("it hurts to poop", "paykhana korte betha", "পায়খানায় যন্ত্রণা"),
    "symptom:bladder_pain": ("burns when I pee", "prosrabe jala", "প্রস্রাবে ব্যথা"),
    "symptom:disabling_pain": (
        "cramps so bad I missed work",
        "pet bethay office jete parini",
        "তলপেটের ব্যথায় উঠতে পারছি না",
    ),
    "symptom:unwanted_hair": ("chin hairs again", "mukhe lom", "থুতনিতে লোম"),
    "symptom:migraine": ("migraine again", "migraine hoise", "মাইগ্রেন উঠেছে"),
    "symptom:aura": ("had an aura", "chokhe alor jhilik", "চোখে আলোর ঝলকানি"),
    "symptom:anxiety": ("so anxious", "khub udbeg", "প্যানিক লাগছে"),
    "symptom:night_sweats": ("woke up drenched", "rate gheme gesi", "রাতে খুব ঘাম হয়েছে"),
    "symptom:joint_pain": ("my joints ache", "gite gite betha", "জয়েন্টে ব্যথা"),
    "symptom:vaginal_dryness": ("vaginal dryness", "jonipoth shukno", "যোনি শুষ্ক লাগছে"),
    "symptom:low_libido": ("no sex drive", "sex er iccha nai", "সহবাসে আগ্রহ নেই"),
    "sex:unspecified": ("BD tonight", "aj sex hoise", "সহবাস করেছি"),
    "sex:protected": ("sex with a condom", "condom diye sex korsi", "কনডম দিয়ে সহবাস করেছি"),
    "sex:unprotected": ("the condom broke", "condom chara sex hoise", "কনডম ছাড়া সহবাস হয়েছে"),
    "pill:taken": ("took my pill", "pill kheyechi", "পিল খেলাম"),
    "pill:late": ("took my pill 5 hours late", "pill derite khaisi", "দেরিতে পিল খেয়েছি"),
    "pill:missed": ("forgot my pill", "pill khete vule gesi", "পিল খাওয়া হয়নি"),
    "medicine:iron": ("iron tablet", "iron khelam", "আয়রন ট্যাবলেট খেয়েছি"),
    "medicine:antispasmodic": ("took buscopan", "algin khaisi", "অ্যালজিন খেলাম"),
    "period_start:2026-03-18": ("aunt flo is here", "period holo", "মাসিক শুরু হয়েছে"),
    "period_end:2026-03-18": ("period is over", "mashik sesh", "পিরিয়ড বন্ধ হয়েছে"),
    "flow:spotting": ("spotting", "fota fota rokto", "বাদামি দাগ"),
    "flow:light": ("light flow", "flow halka", "রক্ত অল্প"),
    "flow:medium": ("moderate bleeding", "flow majhari", "ফ্লো মাঝারি"),
    "flow:heavy": ("bleeding heavily", "bleeding onek beshi", "প্রচুর রক্ত"),
    "mucus:egg_white": ("ewcm", "dimer shadar moto srab", "স্রাব পিচ্ছিল"),
    "mucus:creamy": ("creamy discharge", "srab lotion er moto", "দুধের মতো স্রাব"),
    "mucus:sticky": ("cm is tacky", "srab athalo", "চটচটে স্রাব"),
    "mucus:dry": ("mucus: dry", "mucus shukna", "স্রাব শুকনো"),
    "lh:positive": ("opk positive", "ovulation kit e dui dag", "এলএইচ পজিটিভ"),
    "lh:negative": ("LH strip was negative", "lh test negative aj", "ওভুলেশন কিট নেগেটিভ"),
    "pregnancy_test:positive": ("bfp!", "kit e dui dag", "প্রেগন্যান্সি টেস্ট পজিটিভ"),
    "pregnancy_test:negative": ("hpt negative", "kathi te ekta dag", "প্রেগন্যান্সি টেস্ট নেগেটিভ"),
    "medicine:nsaid": ("took naproxen", "tufnil khelam", "আইবুপ্রোফেন খেয়েছি"),
    "medicine:paracetamol": ("two tylenol", "napa extra khaisi", "নাপা খেলাম"),
    "medicine:emergency_contraception": ("took plan b", "norix khailam", "ইমকন খেয়েছি"),
}


@pytest.mark.parametrize("tag", WAYS_TO_SAY)
def test_every_tag_is_read_in_every_language(tag):
    assert [text for text in WAYS_TO_SAY[tag] if tag not in tags(text)] == []


def test_a_typical_entry_gives_exactly_its_findings():
    text = "period started yesterday, barely slept, no cramps"
    assert tags(text) == {"period_start:2026-03-17", "sleep:poor"}
    assert [text[slice(*finding.span)] for finding in findings(text)] == [
        "period started",
        "barely slept",
        "cramps",
    ]


def test_spans_count_code_points_of_the_text_as_written():
    text = "😩😩 আজ মাথা ব্যথা"
    (finding,) = findings(text)
    assert text[slice(*finding.span)] == "মাথা ব্যথা"


@pytest.mark.parametrize(
    "text",
    ["matha byatha", "mata batha", "mathay bethaaa", "মাথায় ব্যাথা", "মাথা te pain", "head e betha"],
)
def test_spelling_and_script_are_free(text):
    assert tags(text) == {"symptom:headache"}


def test_both_unicode_forms_of_a_bengali_letter_read_alike():
    assert tags("পিরি\u09dfড শুরু") == tags("পিরি\u09af\u09bcড শুরু") == {"period_start:2026-03-18"}


@pytest.mark.parametrize("text", ["craaaamps", "crmaps", "CRAMPS", "cramsp"])
def test_typos_are_forgiven(text):
    assert tags(text) == {"symptom:cramps"}


def test_body_parts_share_a_verb():
    assert tags("head and back hurt") == {"symptom:headache", "symptom:back_pain"}


def test_a_result_belongs_to_the_nearest_test():
    assert tags("covid test positive, pregnancy test negative, opk positive") == {
        "pregnancy_test:negative",
        "lh:positive",
    }


@pytest.mark.parametrize(
    "text",
    [
        "The grace period on the loan started yesterday",
        "Heavy traffic, light rain, medium coffee",
        "Gums bleeding after the dentist",
        "Made a creamy pasta with egg whites",
        "Two summer camps booked",
        "started today",
        "masik beton aj peyechi",
        "bheja kapor",
        "dimer shada khelam",
        "chinta korlam ki ranna korbo",
        "basay chal ache",
        "আজ রক্ত পরীক্ষা করতে দিলাম",
    ],
)
def test_everyday_senses_of_our_words_record_nothing(text):
    assert findings(text) == ()


def test_an_everyday_sense_needs_its_words_side_by_side():
    assert tags("lunch period started") == set()
    assert tags("at lunch my period started") == {"period_start:2026-03-18"}


def test_a_word_is_not_found_inside_another():
    assert tags("ashanti") == {"stress:high"}  # not "shanti", calm
    assert tags("birokto") == {"symptom:mood_swings"}  # not "rokto", blood


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("period is late, test was negative", {"pregnancy_test:negative"}),
        ("period ekhono hoy nai, test korlam positive", {"pregnancy_test:positive"}),
        ("period is late, covid test was negative", set()),
    ],
)
def test_an_unnamed_test_after_a_late_period_is_for_pregnancy(text, expected):
    assert tags(text) == expected


def test_the_last_period_can_be_dated_but_not_the_next():
    assert tags("last period was on feb 20") == {"period_start:2026-02-20"}
    assert tags("next period on the 25th") == set()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("felt full of energy and got a lot done", {"energy:high"}),
        ("so energetic today", {"energy:high"}),
        ("aj onek energy", {"energy:high"}),
        ("আজ খুব চনমনে লাগছে", {"energy:high"}),
        ("no energy", {"symptom:fatigue"}),
        ("energy nai", {"symptom:fatigue"}),
        ("in a great mood", {"mood:good"}),
        ("aj mon ta khub valo", {"mood:good"}),
        ("আজ মন ভালো", {"mood:good"}),
        ("আজ মন ভালো নেই", {"symptom:low_mood"}),
        ("my toddler is full of energy", set()),
        ("I'm happy to help", set()),
    ],
)
def test_good_days_are_read_as_well_as_bad_ones(text, expected):
    assert tags(text) == expected


@pytest.mark.parametrize(
    "text", ["pelvic pain", "pelvic pain 7/10", "my pelvis hurts, so sore", "পেলভিক পেইন"]
)
def test_pelvic_pain_is_not_also_cramps(text):
    assert tags(text) == {"symptom:pelvic_pain"}
    assert tags(f"cramps and {text}") == {"symptom:pelvic_pain", "symptom:cramps"}


@pytest.mark.parametrize(
    "text",
    [
        "cramps, could not go to work",
        "migraine so bad I stayed in bed all day",
        "headache, couldn't make it to class",
        "pelvic pain, had to stay in bed",
    ],
)
def test_a_day_lost_to_pain(text):
    assert "symptom:disabling_pain" in tags(text)


def test_a_flashing_smiley_is_no_surge():
    assert tags("flashing smiley on clearblue") == {"lh:negative"}


@pytest.mark.parametrize(
    "text",
    [
        "had my monthly migraine injection",
        "took my anxiety medication",
        "ran out of migraine medication",
        "got my migraine jab",
        "রোজকার মাইগ্রেনের ওষুধ খেলাম",
        "মাইগ্রেনের ডাক্তার দেখালাম",
        "মাথাব্যথার ওষুধ কিনলাম",
    ],
)
def test_a_medicine_or_doctor_named_for_a_symptom_is_not_that_symptom(text):
    assert tags(text) == set()


@pytest.mark.parametrize(
    ("text", "pain"),
    [
        ("সহবাসের সময় তলপেটে প্রচণ্ড ব্যথা", "pain_with_sex"),
        ("সহবাসের পরে তলপেটে ব্যথা", "pain_with_sex"),
        ("পায়খানার সময় তলপেটে ব্যথা", "bowel_pain"),
        ("প্রস্রাবের সময় তলপেটে ব্যথা", "bladder_pain"),
    ],
)
def test_a_pain_that_is_placed_in_the_belly_keeps_its_occasion(text, pain):
    assert f"symptom:{pain}" in tags(text)


@pytest.mark.parametrize(
    "text", ["had a bad migraine tablet helped", "মাইগ্রেনের ওষুধ খেয়েও ব্যথা কমেনি"]
)
def test_an_attack_that_was_treated_is_still_one(text):
    assert "symptom:migraine" in tags(text)
