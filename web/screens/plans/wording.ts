/** What the engine says of a plan's days, in words. */

import type { PlanOutlook } from "../../engine/messages";
import { roughPercent, t } from "../../lib/words";

/** What was logged on the days that have come. */
export function countLine({ count, is_past }: PlanOutlook): string | undefined {
  if (!count) return undefined;
  if (count.is_on_hormones)
    return t(is_past ? "plan.bled" : "plan.bled_so_far", { count: count.other_days });
  return t(is_past ? "plan.count" : "plan.count_so_far", { count: count.period_days });
}

/** What is expected on the days that are left. */
export function chanceLine(outlook: PlanOutlook, isVeiled: boolean): string | undefined {
  const { count, ahead, no_chance } = outlook;
  if (no_chance) return t(`plan.no_chance.${no_chance}`);
  if (!ahead) return undefined;
  if (isVeiled) return t("plan.veiled");
  const whole = ahead.is_withdrawal ? "plan.chance_withdrawal" : "plan.chance";
  return t(count ? "plan.chance_left" : whole, { chance: roughPercent(ahead.chance) });
}
