import { SERVICE_STATUS_LABELS, type ServiceStatus } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import { Badge, type BadgeTone } from './badge';

const TONES: Record<ServiceStatus, BadgeTone> = {
  draft: 'warning',
  published: 'success',
  archived: 'neutral',
};

export function ServiceStatusBadge({ status }: { status: ServiceStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{SERVICE_STATUS_LABELS[status]}</Badge>;
}
