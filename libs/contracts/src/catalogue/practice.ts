import { z } from 'zod';

export const EXPERIENCE_LEVEL_LABELS = {
  'en-creation': 'En création',
  'moins-un-an': 'Moins d’un an',
  'plus-un-an': 'Plus d’un an',
} as const;

export const WORK_SCHEDULE_LABELS = {
  'quelques-heures': 'Quelques heures par semaine',
  'temps-partiel': 'Temps partiel',
  'temps-plein': 'Temps plein',
} as const;

export const WORK_LOCATION_LABELS = {
  'sur-place': 'Je reçois mes clients',
  'a-domicile': 'Je me déplace chez eux',
  'les-deux': 'Les deux',
} as const;

export const WORKPLACE_TYPE_LABELS = {
  local: 'Mon propre local',
  'espace-partage': 'Un fauteuil ou une cabine en location',
  'chez-moi': 'Mon domicile',
  aucun: 'Je n’en ai pas',
} as const;

function oneOf<Value extends string>(
  labels: Record<Value, string>,
  message: string,
): z.ZodEnum<{ [Key in Value]: Key }> {
  return z.enum(Object.keys(labels) as Value[], message);
}

export const experienceLevelSchema = oneOf(
  EXPERIENCE_LEVEL_LABELS,
  'Veuillez indiquer votre expérience.',
);
export const workScheduleSchema = oneOf(
  WORK_SCHEDULE_LABELS,
  'Veuillez indiquer votre rythme de travail.',
);
export const workLocationSchema = oneOf(WORK_LOCATION_LABELS, 'Veuillez choisir dans la liste.');
export const workplaceTypeSchema = oneOf(WORKPLACE_TYPE_LABELS, 'Veuillez choisir dans la liste.');

/** How a professional said that they work, at sign-up. Never public. */
export const practiceSchema = z.object({
  experienceLevel: experienceLevelSchema.nullable().default(null),
  workSchedule: workScheduleSchema.nullable().default(null),
  workLocation: workLocationSchema.nullable().default(null),
  workplaceType: workplaceTypeSchema.nullable().default(null),
});
export type Practice = z.infer<typeof practiceSchema>;
