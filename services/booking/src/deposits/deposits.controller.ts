import {
  depositPolicyRoutes as routes,
  type InputOf,
  type OwnDepositPolicy,
  type ResponseOf,
} from '@belle-heure/contracts';
import {
  Caller,
  Clock,
  Endpoint,
  Input,
  type Actor,
  type Professional,
} from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DepositPolicies } from './deposit-policies';

@Controller()
export class DepositsController {
  constructor(
    private readonly policies: DepositPolicies,
    private readonly clock: Clock,
  ) {}

  @Endpoint(routes.getDepositPolicy)
  get(@Caller() { providerId }: Professional): Promise<OwnDepositPolicy> {
    return this.policies.get(providerId);
  }

  @Endpoint(routes.saveDepositPolicy)
  save(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.saveDepositPolicy>,
  ): Promise<OwnDepositPolicy> {
    return this.policies.save(pro, body);
  }

  @Endpoint(routes.getDepositTerms)
  async terms(
    @Caller() { accountId }: Actor,
    @Input() { params, query }: InputOf<typeof routes.getDepositTerms>,
  ): Promise<ResponseOf<typeof routes.getDepositTerms>> {
    const [booker, now] = [{ providerId: params.id, accountId }, this.clock.now()];
    const terms = await this.policies.termsFor(booker, query.priceCents, now);
    return { terms, now: now.toISOString() };
  }
}
