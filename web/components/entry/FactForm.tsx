/** Adding a fact, or correcting one that was misread. Its fields come from the table of kinds. */

import { useState } from "preact/hooks";
import { type Edit, type Fact, KINDS, type Kind, SEVERITIES } from "../../engine/messages";
import { t } from "../../lib/words";
import { hiddenIn } from "../../state/groups";
import { useDiary } from "../../state/session";
import { settings } from "../../state/settings";
import { submit } from "../../state/toast";
import { DayField, Field, Form, Select } from "../controls";
import { SEVERITY_NAMES, severityOf, unitOf, valueName, valuesOf } from "../labels";
import { closeSheet } from "../sheets";
import { offerReread } from "./Reread";

const PICKED = (Object.keys(KINDS) as Kind[]).filter((kind) => KINDS[kind].group);

interface Props {
  initial: Fact;
  /** The part of the entry that it was read from. */
  words?: string;
  /** Offer to learn the person's words for this, from that entry. */
  learnFrom?: string;
  /** The day is for the person to give, so none is filled in. */
  isUndated?: boolean;
  toEdit(fact: Fact): Edit | Edit[];
}

export function FactForm({ initial, words, learnFrom, isUndated, toEdit }: Props) {
  const diary = useDiary();
  const [own, isHidden] = [settings(diary), hiddenIn(diary)];
  const [{ kind, value, amount }, setFact] = useState<Omit<Fact, "day">>(initial);
  const [values, unit] = [valuesOf(kind, own), unitOf(kind, own)];
  const shown = unit && amount !== null ? String(unit.show(amount)) : "";

  async function save({ day, reading, phrase = "" }: Record<string, string>) {
    // A reading that was not touched stays as it is, and not as it was rounded for showing.
    const fact = {
      day,
      kind,
      value,
      amount: unit && reading !== shown ? unit.keep(Number(reading)) : amount,
    };
    const taught: Edit[] = phrase.trim()
      ? [{ do: "teach", phrase: phrase.trim(), kind, value }]
      : [];
    await submit(diary, [toEdit(fact), taught].flat());
    closeSheet();
    if (taught.length) await offerReread(diary, phrase.trim(), learnFrom);
  }
  const become = (kind: Kind) =>
    setFact({ kind, value: valuesOf(kind, own)[0] ?? "", amount: null });

  return (
    <Form submit={t("save")} onSubmit={save}>
      {words && <p class="muted">{t("fact.read_from", { words })}</p>}
      <Select
        label={t("fact.kind")}
        value={kind}
        options={[...new Set([...PICKED.filter((kind) => !isHidden({ kind })), initial.kind])]}
        show={(each) => t(`kind.${each}`)}
        onChange={become}
      />
      {values.length > 0 && (
        <Select
          label={t("fact.value")}
          value={value}
          options={[...new Set([...values, value])]}
          show={(each) => valueName(kind, each)}
          onChange={(each) => setFact({ kind, value: each, amount: unit ? amount : null })}
        />
      )}
      {KINDS[kind].grade === "severity" && (
        <Select
          label={t("fact.severity")}
          value={severityOf(amount)}
          options={[undefined, ...SEVERITY_NAMES]}
          show={(each) => t(`severity.${each ?? "unstated"}`)}
          onChange={(each) => setFact({ kind, value, amount: each ? SEVERITIES[each][0] : null })}
        />
      )}
      {unit && (
        <Field
          key={kind}
          label={t("fact.reading", { unit: unit.name })}
          name="reading"
          type="number"
          step="any"
          min={unit.least}
          max={unit.most}
          defaultValue={shown}
          required
        />
      )}
      <DayField label={t("fact.day")} name="day" day={isUndated ? null : initial.day} required />
      {learnFrom && !unit && (
        <Field label={t("fact.learn")} hint={t("fact.learn_hint")} name="phrase" maxLength={60} />
      )}
    </Form>
  );
}
