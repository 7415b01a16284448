export const MAX_REVIEW_LENGTH = 1000;

export const STAR_LABELS = ['Très décevant', 'Décevant', 'Correct', 'Très bien', 'Excellent'];
export const NO_STARS = 'Veuillez choisir une note de 1 à 5 étoiles.';
export const NO_REPLY = 'Veuillez saisir votre réponse.';

export const REVIEW_SORTS = ['newest', 'oldest', 'best', 'worst'] as const;
export type ReviewSort = (typeof REVIEW_SORTS)[number];

export const REVIEW_SORT_LABELS: Record<ReviewSort, string> = {
  newest: 'Les plus récents',
  oldest: 'Les plus anciens',
  best: 'Les mieux notés',
  worst: 'Les moins bien notés',
};

export const REPORT_REASONS = ['fake', 'abusive', 'personal_data', 'off_topic'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const REPORT_REASON_LABELS: Record<ReportReason, string> = {
  fake: 'Doute sur son authenticité',
  abusive: 'Propos injurieux ou haineux',
  personal_data: 'Données personnelles',
  off_topic: 'Hors sujet ou publicitaire',
};
export const NO_REASON = 'Veuillez choisir un motif.';
