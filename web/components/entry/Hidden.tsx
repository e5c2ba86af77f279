/** Under a line that told of sex while it is not tracked, until the diary is next locked. */

import type { StoredFact } from "../../engine/messages";
import { t } from "../../lib/words";
import type { Entry } from "../../state/entries";
import { tracking } from "../../state/groups";
import { useDiary } from "../../state/session";
import { act } from "../../state/toast";
import { Chip } from "../Chip";
import { Button, once } from "../controls";
import { Note } from "../layout";
import { openCorrection, removal } from "./Correction";

interface Props {
  entry: Entry;
  facts: StoredFact[];
  label(fact: StoredFact): string;
}

/** It says how the line was read, since advice rests on that. */
export function Hidden({ entry, facts, label }: Props) {
  const diary = useDiary();
  const removals = facts.map((fact) => removal({ entry, fact }));
  return (
    <Note>
      <p>{t("hidden.noted")}</p>
      <div class="chips">
        {facts.map((fact) => (
          <Chip key={fact.id} onClick={once(() => openCorrection({ entry, fact }))}>
            {fact.value === "unspecified" ? t("hidden.unsaid", { what: label(fact) }) : label(fact)}
          </Chip>
        ))}
      </div>
      <div class="row hidden-choices">
        <Button look="quiet" onClick={once(() => act(diary, [tracking("sex", true)]))}>
          {t("hidden.track")}
        </Button>
        <Button look="quiet" onClick={once(() => act(diary, removals, { done: "removed" }))}>
          {t("hidden.forget")}
        </Button>
      </div>
    </Note>
  );
}
