import {
  loyaltyRoutes as routes,
  type InputOf,
  type OwnLoyaltyCard,
  type Page,
  type ResponseOf,
} from '@belle-heure/contracts';
import { ApiError, Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { findLatestTransactions } from './card-views';
import { findOwnCards } from './find-own-cards';

@Controller()
export class OwnCardsController {
  constructor(private readonly dataSource: DataSource) {}

  @Endpoint(routes.listOwnLoyaltyCards)
  list(
    @Caller() { accountId }: Actor,
    @Input() { query }: InputOf<typeof routes.listOwnLoyaltyCards>,
  ): Promise<Page<OwnLoyaltyCard>> {
    return findOwnCards(this.dataSource.manager, { accountId }, query);
  }

  @Endpoint(routes.getOwnLoyaltyCard)
  async get(
    @Caller() { accountId }: Actor,
    @Input() { params }: InputOf<typeof routes.getOwnLoyaltyCard>,
  ): Promise<ResponseOf<typeof routes.getOwnLoyaltyCard>> {
    const { manager } = this.dataSource;
    const scope = { accountId, cardId: params.id };
    const [card] = (await findOwnCards(manager, scope, { page: 1, pageSize: 1 })).items;
    if (!card) throw new ApiError(404, 'card_not_found', 'Carte de fidélité non trouvée');
    return { ...card, transactions: await findLatestTransactions(manager, card.id) };
  }
}
