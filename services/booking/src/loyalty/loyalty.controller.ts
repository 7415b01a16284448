import {
  loyaltyRoutes as routes,
  type InputOf,
  type LoyaltyCard,
  type LoyaltyProgramme,
  type LoyaltyStatement,
  type Page,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { LoyaltyService } from './loyalty.service';

@Controller()
export class LoyaltyController {
  constructor(private readonly loyalty: LoyaltyService) {}

  @Endpoint(routes.getLoyaltyProgramme)
  getProgramme(@Caller() pro: Professional): Promise<LoyaltyProgramme> {
    return this.loyalty.getProgramme(pro);
  }

  @Endpoint(routes.updateLoyaltyProgramme)
  updateProgramme(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.updateLoyaltyProgramme>,
  ): Promise<LoyaltyProgramme> {
    return this.loyalty.updateProgramme(pro, body);
  }

  @Endpoint(routes.listLoyaltyCards)
  list(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listLoyaltyCards>,
  ): Promise<Page<LoyaltyCard>> {
    return this.loyalty.list(pro, query);
  }

  @Endpoint(routes.getLoyaltyCard)
  get(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.getLoyaltyCard>,
  ): Promise<LoyaltyStatement> {
    return this.loyalty.get(pro, params.id);
  }

  @Endpoint(routes.giveLoyaltyBonus)
  giveBonus(
    @Caller() pro: Professional,
    @Input() { params, headers }: InputOf<typeof routes.giveLoyaltyBonus>,
  ): Promise<LoyaltyStatement> {
    return this.loyalty.giveBonus(pro, params.id, headers['idempotency-key']);
  }

  @Endpoint(routes.redeemLoyaltyReward)
  redeem(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.redeemLoyaltyReward>,
  ): Promise<LoyaltyStatement> {
    return this.loyalty.redeem(pro, params.id, body.expectedVersion);
  }
}
