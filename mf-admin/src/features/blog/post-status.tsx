import type { AdminPost } from '@belle-heure/contracts';
import { Badge } from '@belle-heure/ui';
import type { ReactElement } from 'react';

export const POST_STATUS_LABELS: Record<AdminPost['status'], string> = {
  draft: 'Brouillon',
  published: 'Publié',
};

export function PostStatus({ status }: Pick<AdminPost, 'status'>): ReactElement {
  return (
    <Badge tone={status === 'published' ? 'success' : 'neutral'}>
      {POST_STATUS_LABELS[status]}
    </Badge>
  );
}
