import {
  bookingClientRoutes,
  bookingProRoutes as routes,
  type AgendaSettings,
  type InputOf,
  type PublicAgenda,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { AgendaService } from './agenda.service';

@Controller()
export class AgendaController {
  constructor(private readonly agendas: AgendaService) {}

  @Endpoint(bookingClientRoutes.getAgenda)
  get(@Input() { params }: InputOf<typeof bookingClientRoutes.getAgenda>): Promise<PublicAgenda> {
    return this.agendas.getListed(params.id);
  }

  @Endpoint(routes.getOwnAgenda)
  getOwn(@Caller() pro: Professional): Promise<AgendaSettings> {
    return this.agendas.getOwn(pro);
  }

  @Endpoint(routes.updateOwnAgenda)
  updateOwn(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.updateOwnAgenda>,
  ): Promise<AgendaSettings> {
    return this.agendas.updateOwn(pro, body);
  }
}
