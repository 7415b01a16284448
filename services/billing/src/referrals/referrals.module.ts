import { Module } from '@nestjs/common';
import { ReferralCodes } from './referral-codes';
import { ReferralList } from './referral-list';
import { ReferralRewards } from './referral-rewards';
import { Referrals } from './referrals';
import { ReferralsController } from './referrals.controller';

@Module({
  controllers: [ReferralsController],
  providers: [ReferralCodes, ReferralList, Referrals, ReferralRewards],
  exports: [Referrals],
})
export class ReferralsModule {}
