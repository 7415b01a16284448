import { Module } from '@nestjs/common';
import { ReferralsModule } from '../referrals/referrals.module';
import { CardChanges } from './card-changes';
import { Duplicates } from './duplicates';
import { Subscribing } from './subscribing';
import { Subscriptions } from './subscriptions';
import { SubscriptionsController } from './subscriptions.controller';

@Module({
  imports: [ReferralsModule],
  controllers: [SubscriptionsController],
  providers: [Subscriptions, Subscribing, CardChanges, Duplicates],
})
export class SubscriptionsModule {}
