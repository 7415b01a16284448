import {
  quietPeriodRoutes as routes,
  type InputOf,
  type QuietPeriods,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { QuietPeriodsService } from './quiet-periods.service';

@Controller()
export class QuietPeriodsController {
  constructor(private readonly periods: QuietPeriodsService) {}

  @Endpoint(routes.getQuietPeriods)
  get(@Caller() pro: Professional): Promise<QuietPeriods> {
    return this.periods.get(pro);
  }

  @Endpoint(routes.saveQuietPeriods)
  save(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.saveQuietPeriods>,
  ): Promise<QuietPeriods> {
    return this.periods.save(pro, body);
  }
}
