import {
  homeVisitRoutes as routes,
  type HomeVisitTerms,
  type InputOf,
  type OwnHomeVisitSettings,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { HomeVisitsService } from './home-visits.service';

@Controller()
export class HomeVisitsController {
  constructor(private readonly homeVisits: HomeVisitsService) {}

  @Endpoint(routes.getHomeVisitSettings)
  getSettings(@Caller() pro: Professional): Promise<OwnHomeVisitSettings> {
    return this.homeVisits.getSettings(pro);
  }

  @Endpoint(routes.saveHomeVisitSettings)
  saveSettings(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.saveHomeVisitSettings>,
  ): Promise<OwnHomeVisitSettings> {
    return this.homeVisits.saveSettings(pro, body);
  }

  @Endpoint(routes.checkAddress)
  checkAddress(
    @Input() { params, body }: InputOf<typeof routes.checkAddress>,
  ): Promise<HomeVisitTerms> {
    return this.homeVisits.checkAddress(params.id, body.address);
  }
}
