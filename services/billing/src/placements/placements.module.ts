import { Module } from '@nestjs/common';
import { PlacementFulfilment } from './placement-fulfilment';
import { PlacementSales } from './placement-sales';
import { PlacementViews } from './placement-views';
import { PlacementsController } from './placements.controller';
import { ServiceEvents } from './published-services';
import { RefundedPlacements } from './refunded-placements';

@Module({
  controllers: [PlacementsController],
  providers: [
    PlacementViews,
    PlacementSales,
    PlacementFulfilment,
    RefundedPlacements,
    ServiceEvents,
  ],
})
export class PlacementsModule {}
