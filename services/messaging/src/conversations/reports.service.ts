import type { ConversationReport, NewConversationReport } from '@belle-heure/contracts';
import { ApiError, Clock, searchableText, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, type EntityManager } from 'typeorm';
import { lockOwn } from './conversation-locks';
import { StoredMessage, StoredReport } from './conversation.entities';
import { partySql } from './parties';

@Injectable()
export class ReportsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  report(
    { accountId: reporterId }: Actor,
    conversationId: string,
    { reason, details }: NewConversationReport,
  ): Promise<Pick<ConversationReport, 'id' | 'reason'>> {
    return this.dataSource.transaction(async (manager) => {
      const { peerId: reportedId } = await lockOwn(manager, reporterId, conversationId);
      const theirs = { conversationId, senderId: reportedId };
      const lastSeq = await manager.maximum(StoredMessage, 'seq', theirs);
      if (lastSeq === null) {
        throw new ApiError(409, 'nothing_to_report', 'Ce contact ne vous a envoyé aucun message.');
      }
      if (await manager.existsBy(StoredReport, { conversationId, lastSeq })) {
        throw new ApiError(409, 'already_reported', 'Vous avez déjà signalé cette conversation.');
      }
      const [id, createdAt] = [randomUUID(), this.clock.now()];
      const covered = { conversationId, reporterId, reportedId, lastSeq };
      const names = [await nameOf(manager, reporterId), await nameOf(manager, reportedId)];
      const searchText = searchableText([...names, details]);
      await manager.insert(StoredReport, {
        id,
        ...covered,
        reason,
        details,
        createdAt,
        searchText,
      });
      return { id, reason };
    });
  }
}

async function nameOf(manager: EntityManager, accountId: string): Promise<string> {
  const [{ name }] = await manager.query<[{ name: string }]>(
    `SELECT party ->> 'name' AS name FROM ${partySql('$1::uuid')} found`,
    [accountId],
  );
  return name;
}
