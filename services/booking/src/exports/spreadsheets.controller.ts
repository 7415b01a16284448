import { spreadsheetRoutes as routes, type InputOf } from '@belle-heure/contracts';
import { attachment, Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { loadSalon } from '../agenda/salon';
import { appointmentsFile } from './appointments-file';
import { clientsFile } from './clients-file';
import { loyaltyFile } from './loyalty-file';

/** A salon's data is its own, so nothing here looks at its subscription. */
@Controller()
export class SpreadsheetsController {
  constructor(private readonly dataSource: DataSource) {}

  @Endpoint(routes.exportClients)
  clients(@Caller() pro: Professional): Promise<StreamableFile> {
    return this.send(pro, clientsFile, 'clients');
  }

  @Endpoint(routes.exportAppointments)
  appointments(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.exportAppointments>,
  ): Promise<StreamableFile> {
    return this.send(pro, appointmentsFile, 'rendez-vous', query.year);
  }

  @Endpoint(routes.exportLoyalty)
  loyalty(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.exportLoyalty>,
  ): Promise<StreamableFile> {
    return this.send(pro, loyaltyFile, 'fidelite', query.year);
  }

  private async send(
    { providerId }: Professional,
    write: typeof appointmentsFile,
    name: string,
    year?: number,
  ): Promise<StreamableFile> {
    const { manager } = this.dataSource;
    const file = await write(manager, await loadSalon(manager, providerId), year);
    return attachment(file, routes.exportClients.download, `${name}${year ? `-${year}` : ''}.csv`);
  }
}
