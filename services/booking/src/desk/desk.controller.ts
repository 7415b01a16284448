import {
  deskRoutes as routes,
  type AgendaBlock,
  type AgendaDays,
  type InputOf,
  type ProBooking,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { AgendaDaysService } from './agenda-days.service';
import { BlocksService } from './blocks.service';
import { DeskBookingService } from './desk-booking.service';

@Controller()
export class DeskController {
  constructor(
    private readonly days: AgendaDaysService,
    private readonly bookings: DeskBookingService,
    private readonly blocks: BlocksService,
  ) {}

  @Endpoint(routes.getAgendaDays)
  read(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.getAgendaDays>,
  ): Promise<AgendaDays> {
    return this.days.read(pro, query);
  }

  @Endpoint(routes.createDeskBooking)
  async book(
    @Caller() pro: Professional,
    @Input() { body, headers }: InputOf<typeof routes.createDeskBooking>,
  ): Promise<{ bookings: ProBooking[] }> {
    return { bookings: await this.bookings.book(pro, body, headers['idempotency-key']) };
  }

  @Endpoint(routes.createBlock)
  async block(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.createBlock>,
  ): Promise<{ blocks: AgendaBlock[] }> {
    return { blocks: await this.blocks.create(pro, body) };
  }

  @Endpoint(routes.editBlock)
  editBlock(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.editBlock>,
  ): Promise<AgendaBlock> {
    return this.blocks.edit(pro, params.id, body);
  }

  @Endpoint(routes.deleteBlock)
  deleteBlock(
    @Caller() pro: Professional,
    @Input() { params, query }: InputOf<typeof routes.deleteBlock>,
  ): Promise<void> {
    return this.blocks.remove(pro, params.id, query.scope);
  }
}
