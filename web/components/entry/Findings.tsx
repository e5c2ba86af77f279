/** A line and what was understood of it. A solid chip is logged, and a dashed one a guess. */

import { Plus } from "lucide";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Edit, type Fact, KINDS, type SuggestionView } from "../../engine/messages";
import { shortDay, t } from "../../lib/words";
import {
  type Entry,
  fact,
  type Held,
  heldIn,
  isAsking,
  isKnown,
  sameFact,
} from "../../state/entries";
import { isWaiting } from "../../state/foreseen";
import { useGuesses } from "../../state/guesses";
import { useDiary } from "../../state/session";
import { act } from "../../state/toast";
import { Chip } from "../Chip";
import { once } from "../controls";
import { Unread } from "../Download";
import { Icon } from "../Icon";
import { offerLabel, openOffer } from "../StageForm";
import { openSheet } from "../sheets";
import { openTreatmentForm } from "../treatments/TreatmentForm";
import { teacher } from "./Correction";
import { FactForm } from "./FactForm";
import { FactPanel } from "./FactPanel";
import { Hidden } from "./Hidden";
import { Line, type Phrase } from "./Line";
import { useFactLabel } from "./useFactLabel";

interface Props {
  entry: Entry;
  /** Entries whose chips stand in the same row, without their words. */
  others?: Entry[];
  canAdd?: boolean;
}

const MEDICINE = { kind: "medicine", value: "" } as const;

/** Doses and counts add up, so each keeps its chip. Anything else says no more for being said twice. */
function repeats({ fact: one }: Held, { fact: other }: Held) {
  const { grade, units } = KINDS[one.kind];
  return sameFact(one, other) && one.amount === other.amount && grade !== "count" && !units.length;
}

const isEmpty = (list: unknown[]) => !list.length;

export function Findings({ entry, others = [], canAdd }: Props) {
  const diary = useDiary();
  const [opened, setOpened] = useState<Held>();
  const { suggestions, offers, treatments, is_note } = useGuesses(entry);
  const { id, body } = entry;
  const every = [entry, ...others].flatMap(heldIn);
  const twinsOf = (one: Held) => every.filter((each) => each === one || repeats(each, one));
  const held = every.filter((each) => twinsOf(each)[0] === each);
  const nameOf = useFactLabel([...held, ...suggestions].map((each) => each.fact));
  const keyOf = (each: Held) => each.entry.id + each.fact.id;
  // A tap that waited for the engine comes back with another id, and stays open.
  const isSame = (one: Held, other: Held) =>
    isWaiting(other.fact) ? sameFact(one.fact, other.fact) : keyOf(one) === keyOf(other);
  const open = opened && held.find((each) => twinsOf(each).some((twin) => isSame(twin, opened)));
  useLayoutEffect(() => open && setOpened(open), [open && keyOf(open)]);

  const label = (said: Fact, isDated = true) =>
    nameOf(said) + (isDated && said.day !== body.day ? ` · ${shortDay(said.day)}` : "");
  const addition = (added: Fact): Edit => ({ do: "add_fact", entry: id, fact: added });
  const take = ({ fact, needs_date }: SuggestionView) =>
    needs_date
      ? openSheet(t("fact.which_day"), <FactForm initial={fact} isUndated toEdit={addition} />)
      : act(diary, [addition(fact)]);
  const first = fact(body.day, "symptom", "cramps");
  const add = () =>
    openSheet(
      t("fact.add"),
      <FactForm initial={first} learnFrom={teacher(entry)} toEdit={addition} />,
    );

  const phrases: Phrase[] = [
    ...body.facts
      .filter(isKnown)
      .map((sign) => ({ sign, words: body.words?.[sign.id] ?? "", isGuess: isAsking(sign) })),
    ...suggestions.map(({ fact, words }) => ({ sign: fact, words, isGuess: true })),
    ...treatments.map(({ words }) => ({ sign: MEDICINE, words, isGuess: true })),
  ];
  const justHidden = diary.lines.has(id) ? entry.hidden : undefined;
  const isOnlyANote =
    !body.unread && !justHidden && [body.facts, phrases, offers, treatments].every(isEmpty);

  return (
    <>
      {body.text && <Line text={body.text} phrases={phrases} />}
      {body.unread && <Unread />}
      {isOnlyANote && is_note && !held.length && (
        <small>{t(body.text ? "entry.nothing" : "entry.no_words")}</small>
      )}
      <ul class="chips" aria-label={t("entry.understood")}>
        {held.map((each) => (
          <li key={keyOf(each)} class="finding">
            <Chip
              sign={each.fact}
              look="logged"
              aria-expanded={each === open}
              onClick={once(() => setOpened(each === open ? undefined : each))}
            >
              {label(each.fact)}
            </Chip>
          </li>
        ))}
        {suggestions.map((each) => (
          <li key={label(each.fact)}>
            <Chip sign={each.fact} look="guess" onClick={once(() => take(each))}>
              {label(each.fact, !each.needs_date)}?
            </Chip>
          </li>
        ))}
        {offers.map((offer) => (
          <li key={offerLabel(offer)}>
            <Chip look="guess" onClick={once(() => openOffer(offer))}>
              {offerLabel(offer)}
            </Chip>
          </li>
        ))}
        {treatments.map(({ change, name, draft, edits }) => (
          <li key={change + name}>
            <Chip
              sign={MEDICINE}
              look="guess"
              onClick={once(() => (draft ? openTreatmentForm(draft) : act(diary, edits)))}
            >
              {t(`treatment.offer.${change}`, { name })}
            </Chip>
          </li>
        ))}
        {!body.unread && (canAdd || isOnlyANote) && (
          <li>
            <Chip onClick={once(add)}>
              <Icon of={Plus} />
              {t("fact.add")}
            </Chip>
          </li>
        )}
      </ul>
      {justHidden && <Hidden entry={entry} facts={justHidden} label={label} />}
      {open && <FactPanel key={keyOf(open)} {...open} twins={twinsOf(open)} />}
    </>
  );
}
