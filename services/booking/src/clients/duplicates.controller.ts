import {
  clientRecordRoutes as routes,
  type ClientRecord,
  type DuplicatePair,
  type InputOf,
  type Page,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DuplicatesService } from './duplicates.service';

@Controller()
export class DuplicatesController {
  constructor(private readonly duplicates: DuplicatesService) {}

  @Endpoint(routes.listDuplicateClients)
  list(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listDuplicateClients>,
  ): Promise<Page<DuplicatePair>> {
    return this.duplicates.list(pro, query);
  }

  @Endpoint(routes.markClientsDistinct)
  markDistinct(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.markClientsDistinct>,
  ): Promise<void> {
    return this.duplicates.markDistinct(pro, params.id, body.otherId);
  }

  @Endpoint(routes.mergeClients)
  merge(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.mergeClients>,
  ): Promise<ClientRecord> {
    return this.duplicates.merge(pro, params.id, body);
  }
}
