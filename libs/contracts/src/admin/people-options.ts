export const ACCOUNT_STATUS_LABELS = { active: 'Actif', suspended: 'Suspendu' } as const;
export type AccountStatus = keyof typeof ACCOUNT_STATUS_LABELS;

/** An establishment whose owner is suspended is `suspended`, whether or not it is verified. */
export const PROFESSIONAL_STATUS_LABELS = {
  verified: 'Vérifié',
  pending: 'En attente',
  suspended: 'Suspendu',
} as const;
export type ProfessionalStatus = keyof typeof PROFESSIONAL_STATUS_LABELS;
