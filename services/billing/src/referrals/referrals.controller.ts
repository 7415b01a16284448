import {
  referralRoutes as routes,
  type InputOf,
  type Page,
  type Referral,
  type ReferralSummary,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ReferralCodes } from './referral-codes';
import { ReferralList } from './referral-list';

@Controller()
export class ReferralsController {
  constructor(
    private readonly codes: ReferralCodes,
    private readonly referrals: ReferralList,
  ) {}

  @Endpoint(routes.getReferralCode)
  describe(
    @Input() { params }: InputOf<typeof routes.getReferralCode>,
  ): Promise<{ referrerName: string }> {
    return this.codes.describe(params.code);
  }

  @Endpoint(routes.getReferralSummary)
  summary(@Caller() pro: Professional): Promise<ReferralSummary> {
    return this.referrals.summary(pro.providerId);
  }

  @Endpoint(routes.listReferrals)
  list(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listReferrals>,
  ): Promise<Page<Referral>> {
    return this.referrals.list(pro.providerId, query);
  }
}
