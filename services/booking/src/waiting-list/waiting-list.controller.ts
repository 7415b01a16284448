import {
  waitingListRoutes as routes,
  type InputOf,
  type Offer,
  type Page,
  type ProWaitingRequest,
  type WaitingRequest,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { JoinService } from './join.service';
import { OffersService } from './offers.service';
import { RequestsService } from './requests.service';

@Controller()
export class WaitingListController {
  constructor(
    private readonly joining: JoinService,
    private readonly requests: RequestsService,
    private readonly offers: OffersService,
  ) {}

  @Endpoint(routes.joinWaitingList)
  join(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.joinWaitingList>,
  ): Promise<WaitingRequest> {
    return this.joining.join(actor, body);
  }

  @Endpoint(routes.listWaitingRequests)
  listOwn(@Caller() actor: Actor): Promise<Page<WaitingRequest>> {
    return this.requests.listOwn(actor);
  }

  @Endpoint(routes.withdrawWaitingRequest)
  withdraw(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.withdrawWaitingRequest>,
  ): Promise<void> {
    return this.requests.withdraw(actor, params.id);
  }

  @Endpoint(routes.getOffer)
  getOffer(@Input() { headers }: InputOf<typeof routes.getOffer>): Promise<Offer> {
    return this.offers.get(headers['x-offer-token']);
  }

  @Endpoint(routes.takeOffer)
  take(@Input() { headers, body }: InputOf<typeof routes.takeOffer>): Promise<Offer> {
    return this.offers.take(headers['x-offer-token'], body);
  }

  @Endpoint(routes.declineOffer)
  decline(@Input() { headers }: InputOf<typeof routes.declineOffer>): Promise<Offer> {
    return this.offers.decline(headers['x-offer-token']);
  }

  @Endpoint(routes.listProWaitingRequests)
  listForSalon(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listProWaitingRequests>,
  ): Promise<Page<ProWaitingRequest>> {
    return this.requests.listForSalon(pro, query);
  }

  @Endpoint(routes.removeWaitingRequest)
  remove(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.removeWaitingRequest>,
  ): Promise<void> {
    return this.requests.remove(pro, params.id);
  }
}
