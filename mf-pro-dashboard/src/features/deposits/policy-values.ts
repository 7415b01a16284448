import { depositPolicySchema, type DepositPolicy } from '@belle-heure/contracts';
import { formatEurosForInput } from '@belle-heure/locale';
import { z } from 'zod';
import { typedEuros, typedWholeNumber } from '../forms/typed-values';

const { shape } = depositPolicySchema;
const AMOUNTS = {
  percentage: typedWholeNumber(shape.percentage),
  fixedCents: typedEuros(shape.fixedCents.unwrap()),
};

const typedSchema = z.object({
  when: shape.when,
  unit: z.enum(['percentage', 'fixedCents']),
  percentage: z.string(),
  fixedCents: z.string(),
  refundHours: z.string(),
});
export type PolicyValues = z.infer<typeof typedSchema>;

export function valuesOf({
  when,
  percentage,
  fixedCents,
  refundHours,
}: DepositPolicy): PolicyValues {
  return {
    when,
    unit: fixedCents === null ? 'percentage' : 'fixedCents',
    percentage: String(percentage),
    fixedCents: formatEurosForInput(fixedCents ?? 1000),
    refundHours: String(refundHours),
  };
}

/** Only the amount that is on screen is read. The rest stays as it was `saved`. */
export function policySchemaOver(saved: DepositPolicy): z.ZodType<DepositPolicy, PolicyValues> {
  return typedSchema.transform(({ when, unit, ...typed }, context) => {
    if (when === 'never') return { ...saved, when };
    const { data: amount, error } = AMOUNTS[unit].safeParse(typed[unit]);
    if (error)
      context.addIssue({ code: 'custom', path: [unit], message: error.issues[0]?.message });
    const refundHours = Number(typed.refundHours);
    return { ...saved, when, refundHours, fixedCents: null, [unit]: amount };
  });
}
