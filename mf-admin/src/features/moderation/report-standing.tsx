import type { ReportedReview, ReportStatus } from '@belle-heure/contracts';
import { Badge, type BadgeTone } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import type { Column, Filter } from '../list/list-shape';
import { dayOf, momentOf } from '../list/paris-time';

/** What reports of both kinds have. */
type Standing = Pick<
  ReportedReview,
  'status' | 'details' | 'createdAt' | 'decidedAt' | 'decisionReason'
>;

const LABELS: Record<ReportStatus, string> = {
  open: 'À traiter',
  upheld: 'Retenu',
  dismissed: 'Sans suite',
};
const TONES: Record<ReportStatus, BadgeTone> = {
  open: 'warning',
  upheld: 'danger',
  dismissed: 'neutral',
};

const badgeOf = ({ status }: Standing): ReactElement => (
  <Badge tone={TONES[status]}>{LABELS[status]}</Badge>
);

export const STATUS_FILTER: Filter = { name: 'status', label: 'Statut', options: LABELS };

export const STANDING_COLUMNS: Column<Standing>[] = [
  { heading: 'Signalé le', cell: ({ createdAt }) => dayOf(createdAt), sort: 'createdAt' },
  { heading: 'Statut', cell: badgeOf },
];

export function standingFacts(report: Standing): Record<string, ReactNode> {
  const { details, createdAt, decidedAt, decisionReason } = report;
  return {
    Précisions: details,
    'Signalé le': momentOf(createdAt),
    Statut: badgeOf(report),
    ...(decidedAt && { 'Traité le': momentOf(decidedAt), 'Motif de la décision': decisionReason }),
  };
}
