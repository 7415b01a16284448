import type { JobApplication } from '@belle-heure/contracts';
import type { Application } from './application.entity';

export function toJobApplication({ searchText, createdAt, ...row }: Application): JobApplication {
  return { ...row, createdAt: createdAt.toISOString() };
}

export function offerOf({ offerTitle }: Pick<Application, 'offerTitle'>): string {
  return offerTitle ?? 'Candidature spontanée';
}
