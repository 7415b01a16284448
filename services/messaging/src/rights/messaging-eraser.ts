import type { EventData } from '@belle-heure/contracts';
import { AccountEraser, Clock, OnEvent, type ErasedPerson } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager } from 'typeorm';
import { Participant, StoredConversation } from '../conversations/conversation.entities';
import { announce, announceChange } from '../live/notices';
import { Notifier } from '../notifications/notifier';
import { Preference } from '../preferences/preference.entity';
import { ErasedAccount } from './erased-account.entity';
import { WITHOUT_CLIENT } from './without-client';

@Injectable()
export class MessagingEraser extends AccountEraser {
  constructor(
    dataSource: DataSource,
    clock: Clock,
    private readonly notifier: Notifier,
  ) {
    super('messaging', ErasedAccount, dataSource, clock);
  }

  @OnEvent('identity.account.deleted')
  async deleted(
    manager: EntityManager,
    event: EventData<'identity.account.deleted'>,
  ): Promise<void> {
    await this.begin(manager, event);
    await announce(manager, { type: 'account-deleted', accountId: event.id });
    const data = { byAdmin: event.byAdmin, owner: event.ownedProviderId !== undefined };
    const notice = { cause: event.id, to: { address: event.email }, data };
    await this.notifier.queue(manager, 'account-deleted', notice);
  }

  protected async erase(manager: EntityManager, person: ErasedPerson): Promise<void> {
    const { accountId, providerId, verifiedEmail } = person;
    // Both sides of a conversation go, since the other's replies are about this person too.
    const sides = await manager.findBy(Participant, { accountId });
    const conversationIds = sides.map(({ conversationId }) => conversationId);
    await manager.delete(StoredConversation, { id: In(conversationIds) });
    for (const { conversationId: id, peerId } of sides) {
      await announceChange(manager, { id, accountId, peerId });
    }
    await manager.delete(Preference, { accountId });

    await manager.query(
      `DELETE FROM messaging.notification
       WHERE account_id = $1 OR provider_id = $4 OR (status = 'waiting' AND kind <> 'account-deleted'
         AND ($2 IN (address, data ->> 'email') OR data ->> 'conversationId' = ANY ($3)))`,
      [accountId, verifiedEmail, conversationIds, providerId],
    );
    await manager.query(
      `UPDATE messaging.notification
       SET data = jsonb_set(data, '{booking}', (data -> 'booking') || $2::jsonb)
       WHERE status = 'waiting' AND data #>> '{booking,client,accountId}' = $1`,
      [accountId, JSON.stringify(WITHOUT_CLIENT)],
    );
  }
}
