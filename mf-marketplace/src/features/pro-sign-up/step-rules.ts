import {
  becomeProfessionalSchema,
  emailSchema,
  newEstablishmentSchema,
  referralSourceSchema,
} from '@belle-heure/contracts';
import type { z } from 'zod';
import type { ProStep } from '../auth/auth-address';
import type { Draft } from './draft';

export type DetailsStep = Exclude<ProStep, 5>;

/** What steps 2 to 4 ask for. */
export const detailsSchema = becomeProfessionalSchema.extend({
  referralSource: referralSourceSchema,
  establishment: newEstablishmentSchema.safeExtend({ email: emailSchema }),
});

export const STEP_FIELDS = {
  2: ['establishment.types', 'referralSource'],
  3: [
    'establishment.name',
    'establishment.address.street',
    'establishment.address.postcode',
    'establishment.address.city',
    'establishment.email',
    'establishment.phone',
    'establishment.website',
  ],
  4: ['establishment.experienceLevel', 'establishment.siret', 'establishment.workSchedule'],
} as const;

export function issuesOfStep(step: DetailsStep, draft: Draft): z.core.$ZodIssue[] {
  const fields: readonly string[] = STEP_FIELDS[step];
  const issues = detailsSchema.safeParse(draft).error?.issues ?? [];
  return issues.filter(({ path }) => fields.includes(path.join('.')));
}

export function firstOpenStep(draft: Draft): ProStep {
  return ([2, 3, 4] as const).find((step) => issuesOfStep(step, draft).length > 0) ?? 5;
}
