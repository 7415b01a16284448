import {
  clientRecordRoutes as routes,
  type ClientNote,
  type InputOf,
  type Page,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { NotesService } from './notes.service';

@Controller()
export class NotesController {
  constructor(private readonly notes: NotesService) {}

  @Endpoint(routes.listClientNotes)
  list(
    @Caller() pro: Professional,
    @Input() { params, query }: InputOf<typeof routes.listClientNotes>,
  ): Promise<Page<ClientNote>> {
    return this.notes.list(pro, params.id, query);
  }

  @Endpoint(routes.addClientNote)
  add(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.addClientNote>,
  ): Promise<ClientNote> {
    return this.notes.add(pro, params.id, body.text);
  }

  @Endpoint(routes.updateClientNote)
  update(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.updateClientNote>,
  ): Promise<ClientNote> {
    return this.notes.update(pro, params.id, body.text);
  }

  @Endpoint(routes.deleteClientNote)
  remove(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.deleteClientNote>,
  ): Promise<void> {
    return this.notes.remove(pro, params.id);
  }
}
