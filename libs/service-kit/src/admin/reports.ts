import type { ReportsQuery, ReportStatus } from '@belle-heure/contracts';
import { Column, type EntityManager, type EntityTarget } from 'typeorm';
import { whereFound } from '../database/search-pieces';
import { ApiError } from '../process';
import type { AdminList } from './admin-list';

/** What a report holds for the console, whatever it is about. */
export abstract class ReportRow {
  @Column('timestamptz') createdAt!: Date;
  @Column('text', { default: 'open' }) status!: ReportStatus;
  @Column('timestamptz', { nullable: true }) decidedAt!: Date | null;
  @Column('text', { nullable: true }) decisionReason!: string | null;
  @Column('text', { select: false }) searchText!: string;
}

export function reportList(
  manager: EntityManager,
  entity: EntityTarget<ReportRow>,
  { search, status, direction }: ReportsQuery,
): Omit<AdminList<{ id: string }>, 'describe'> {
  const rows = whereFound(manager.createQueryBuilder(entity, 'report'), 'search_text', search);
  if (status) rows.andWhere('status = :status', { status });
  return { rows, orderBy: 'created_at', direction };
}

export function reportNotFound(): ApiError {
  return new ApiError(404, 'report_not_found', 'Ce signalement n’existe pas.');
}

export function alreadyDecided(): ApiError {
  return new ApiError(409, 'already_decided', 'Ce signalement a déjà été traité.');
}
