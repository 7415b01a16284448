import {
  ADMIN_ACTIONS,
  type AdminAction,
  type AdminPage,
  type AuditEntry,
  type auditRoutes,
  type InputOf,
} from '@belle-heure/contracts';
import { foldText, plural } from '@belle-heure/locale';
import type { StreamableFile } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { DataSource, EntityManager } from 'typeorm';
import type { Actor } from '../access/actor';
import { searchableText, whereFound } from '../database/search-pieces';
import { attachment } from '../http/attachment';
import type { Clock } from '../process';
import { csvStream, type CsvColumns } from '../spreadsheets/csv';
import { adminItems, adminPage, type AdminList } from './admin-list';

export interface Audited {
  action: AdminAction;
  targetId?: string;
  /** The log cannot be edited, so nothing here may name a client, who can ask to be erased. */
  subject: string;
  reason?: string | null;
}

export type AuditQuery = InputOf<typeof auditRoutes.identity>['query'];

type Author = Pick<Actor, 'accountId' | 'username'>;

type Stored = Omit<AuditEntry, 'at'> & { at: Date };

/** A service's record of what admins did. Its table refuses any change but an insertion. */
export class AuditLog {
  private readonly table: string;

  constructor(
    schema: string,
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {
    this.table = `${schema}.audit_entry`;
  }

  /** Give it the action's own transaction. A null admin is the operator, running a command. */
  async record(manager: EntityManager, admin: Author | null, audited: Audited): Promise<void> {
    const { action, targetId, subject, reason } = audited;
    const name = admin?.username ?? 'Ligne de commande';
    const searchText = searchableText([name, ADMIN_ACTIONS[action], subject, reason]);
    const who = [admin?.accountId, name];
    await manager.query(
      `INSERT INTO ${this.table}
         (id, at, admin_id, admin_name, action, target_id, subject, reason, search_text)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
      [randomUUID(), this.clock.now(), ...who, action, targetId, subject, reason, searchText],
    );
  }

  /** A list as a CSV file. Taking one away is an action too. */
  async export<Item extends { id: string }>(
    admin: Actor,
    title: string,
    list: AdminList<Item>,
    columns: CsvColumns<Item>,
  ): Promise<StreamableFile> {
    const { count, items } = await adminItems(list);
    const subject = `${title} (${plural(count, 'ligne')})`;
    await this.record(this.dataSource.manager, admin, { action: 'list.exported', subject });
    return attachment(
      csvStream(columns, items),
      'text/csv; charset=utf-8',
      `${foldText(title)}.csv`,
    );
  }

  list(query: AuditQuery): Promise<AdminPage<AuditEntry>> {
    const { search, targetId, before, beforeId } = query;
    const rows = this.dataSource.createQueryBuilder().from(this.table, 'entry');
    whereFound(rows, 'search_text', search);
    if (targetId) rows.andWhere('target_id = :targetId', { targetId });
    if (before && beforeId) rows.andWhere('(at, id) < (:before, :beforeId)', { before, beforeId });
    else if (before) rows.andWhere('at < :before', { before });
    const describe = (ids: string[]): Promise<AuditEntry[]> => this.entries(ids);
    return adminPage({ rows, orderBy: 'at', direction: 'desc', describe }, query);
  }

  private async entries(ids: string[]): Promise<AuditEntry[]> {
    const stored = await this.dataSource.query<Stored[]>(
      `SELECT id, at, admin_id AS "adminId", admin_name AS "adminName", action,
         target_id AS "targetId", subject, reason
       FROM ${this.table} WHERE id = ANY ($1)`,
      [ids],
    );
    return stored.map((entry) => ({ ...entry, at: entry.at.toISOString() }));
  }
}
