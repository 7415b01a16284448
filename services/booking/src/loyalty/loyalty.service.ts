import {
  BONUS_POINTS,
  type LoyaltyCard,
  type LoyaltyProgramme,
  type LoyaltyStatement,
  type Page,
  type Paging,
} from '@belle-heure/contracts';
import { ApiError, pageWindow, toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager } from 'typeorm';
import { findClient } from '../clients/client-file';
import { searchClients } from '../clients/client-search';
import type { Client } from '../clients/client.entities';
import { FileWriter } from '../clients/file-writer';
import { findLatestTransactions, toCard } from './card-views';
import { post } from './ledger';
import { Card, LedgerEntry, Programme } from './loyalty.entities';
import { loadProgramme } from './programme';

function holderOf({ firstName, lastName }: Client): LoyaltyCard['holder'] {
  return { firstName, lastName };
}

async function statementOf(
  manager: EntityManager,
  { providerId, providerRole }: Professional,
  id: string,
): Promise<LoyaltyStatement> {
  const client = await findClient(manager, providerId, id);
  const card = await manager.findOneBy(Card, { id });
  return {
    ...toCard(id, card, await loadProgramme(manager, providerId)),
    ...(providerRole !== 'owner' && { totalSpentCents: null }),
    holder: holderOf(client),
    transactions: await findLatestTransactions(manager, id),
  };
}

@Injectable()
export class LoyaltyService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: FileWriter,
  ) {}

  getProgramme({ providerId }: Professional): Promise<LoyaltyProgramme> {
    return loadProgramme(this.dataSource.manager, providerId);
  }

  updateProgramme(
    pro: Professional,
    changes: Partial<LoyaltyProgramme>,
  ): Promise<LoyaltyProgramme> {
    return this.writer.write(pro, async ({ manager }) => {
      const rules = { ...(await loadProgramme(manager, pro.providerId)), ...changes };
      await manager.upsert(Programme, { id: pro.providerId, rules }, ['id']);
      return rules;
    });
  }

  /** The order does not depend on points, so that a card stays in place while it is being used. */
  async list(pro: Professional, query: Paging & { search?: string }): Promise<Page<LoyaltyCard>> {
    const { manager } = this.dataSource;
    const { skip, take } = pageWindow(query);
    const [clients, total] = await searchClients(manager, pro.providerId, query.search)
      .innerJoin(Card, 'card', 'card.id = c.id')
      .orderBy('card.created_at', 'DESC')
      .addOrderBy('c.id')
      .offset(skip)
      .limit(take)
      .getManyAndCount();
    const cards = await manager.findBy(Card, { id: In(clients.map(({ id }) => id)) });
    const programme = await this.getProgramme(pro);
    const items = clients.map((client) => ({
      ...toCard(client.id, cards.find(({ id }) => id === client.id) ?? null, programme),
      holder: holderOf(client),
    }));
    return toPage(items, total, query);
  }

  get(pro: Professional, id: string): Promise<LoyaltyStatement> {
    return statementOf(this.dataSource.manager, pro, id);
  }

  giveBonus(pro: Professional, cardId: string, idempotencyKey?: string): Promise<LoyaltyStatement> {
    return this.writer.write(pro, async (file) => {
      const { manager } = file;
      const before = await statementOf(manager, pro, cardId);
      if (idempotencyKey && (await manager.existsBy(LedgerEntry, { cardId, idempotencyKey }))) {
        return before;
      }
      if (!before.programme.enabled) {
        throw new ApiError(409, 'loyalty_disabled', 'Le programme de fidélité n’est pas activé.');
      }
      const bonus = { type: 'bonus', description: 'Points bonus', points: BONUS_POINTS } as const;
      await post(file, { ...bonus, cardId, staffId: pro.staffId, idempotencyKey });
      return statementOf(manager, pro, cardId);
    });
  }

  /** Points that were earned can be spent even once the programme is off. */
  redeem(pro: Professional, cardId: string, expectedVersion: number): Promise<LoyaltyStatement> {
    return this.writer.write(pro, async (file) => {
      const { version, points, programme } = await statementOf(file.manager, pro, cardId);
      if (version !== expectedVersion) {
        const message = 'Cette carte vient de changer. Vérifiez son solde avant de recommencer.';
        throw new ApiError(409, 'card_changed', message);
      }
      if (points < programme.threshold) {
        throw new ApiError(409, 'not_enough_points', 'Cette carte n’a pas assez de points.');
      }
      const reward = { type: 'redeem', description: 'Récompense utilisée' } as const;
      await post(file, { ...reward, points: -programme.threshold, cardId, staffId: pro.staffId });
      return statementOf(file.manager, pro, cardId);
    });
  }
}
