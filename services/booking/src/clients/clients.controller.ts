import {
  clientRecordRoutes as routes,
  type ClientRecord,
  type ClientSummary,
  type InputOf,
  type Page,
  type ProBooking,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ClientsService } from './clients.service';

@Controller()
export class ClientsController {
  constructor(private readonly clients: ClientsService) {}

  @Endpoint(routes.listClients)
  list(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listClients>,
  ): Promise<Page<ClientSummary>> {
    return this.clients.list(pro, query);
  }

  @Endpoint(routes.createClient)
  create(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.createClient>,
  ): Promise<ClientRecord> {
    return this.clients.create(pro, body);
  }

  @Endpoint(routes.getClient)
  get(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.getClient>,
  ): Promise<ClientRecord> {
    return this.clients.get(pro, params.id);
  }

  @Endpoint(routes.updateClient)
  update(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.updateClient>,
  ): Promise<ClientRecord> {
    return this.clients.update(pro, params.id, body);
  }

  @Endpoint(routes.listClientBookings)
  history(
    @Caller() pro: Professional,
    @Input() { params, query }: InputOf<typeof routes.listClientBookings>,
  ): Promise<Page<ProBooking>> {
    return this.clients.history(pro, params.id, query);
  }
}
