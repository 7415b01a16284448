import type { LoyaltyProgramme } from '@belle-heure/contracts';

/** The form's fields bear the API's names, with its numbers as they are typed. */
export interface ProgrammeValues extends Pick<LoyaltyProgramme, 'enabled' | 'type' | 'perks'> {
  pointsPerAmount: string;
  pointsPerVisit: string;
  threshold: string;
  reward: { type: LoyaltyProgramme['reward']['type']; value: string };
}

export function valuesOf(rules: LoyaltyProgramme): ProgrammeValues {
  return {
    ...rules,
    pointsPerAmount: String(rules.pointsPerAmount).replace('.', ','),
    pointsPerVisit: String(rules.pointsPerVisit),
    threshold: String(rules.threshold),
    reward: { ...rules.reward, value: String(rules.reward.value) },
  };
}

/** What cannot be read is 0, which is outside every bound: the API then states the right ones. */
function numberIn(typed: string): number {
  const text = typed.replace(/[\s%]/g, '').replace(',', '.');
  return /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
}

/** A field that the form hides keeps its saved value, whatever was left in it. */
export function rulesOf(values: ProgrammeValues, saved: LoyaltyProgramme): LoyaltyProgramme {
  const { type, reward } = values;
  return {
    ...values,
    pointsPerAmount: type === 'points' ? numberIn(values.pointsPerAmount) : saved.pointsPerAmount,
    pointsPerVisit: type === 'visits' ? numberIn(values.pointsPerVisit) : saved.pointsPerVisit,
    threshold: numberIn(values.threshold),
    reward: {
      type: reward.type,
      value: reward.type === 'discount' ? numberIn(reward.value) : saved.reward.value,
    },
  };
}
