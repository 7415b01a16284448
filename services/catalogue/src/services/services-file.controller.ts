import {
  CATEGORIES,
  IMPORT_FIELDS,
  SERVICE_STATUS_LABELS,
  serviceSpreadsheetRoutes as routes,
  subTypeLabel,
  type InputOf,
} from '@belle-heure/contracts';
import {
  attachment,
  Caller,
  csvEuros,
  csvList,
  csvStream,
  Endpoint,
  Input,
  type CsvColumns,
  type Professional,
} from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Service } from './service.entity';

function columns(names: Map<string, string>): CsvColumns<Service> {
  const labels = IMPORT_FIELDS.services;
  return {
    [labels.title]: ({ title }) => title,
    [labels.description]: ({ description }) => description,
    [labels.price]: ({ priceCents }) => csvEuros(priceCents),
    [`${labels.duration} (min)`]: ({ durationMinutes }) => durationMinutes,
    [labels.category]: ({ category }) => category && CATEGORIES[category].name,
    [labels.subTypes]: ({ subTypes }) => csvList(subTypes.map(subTypeLabel)),
    [labels.status]: ({ status }) => SERVICE_STATUS_LABELS[status],
    [labels.staff]: ({ staffIds }) =>
      staffIds && csvList(staffIds.map((id) => names.get(id) ?? id)),
    [labels.location]: ({ location }) => location,
    [labels.atHome]: ({ atHome }) => atHome,
    [`${labels.waitingAfter} (min)`]: ({ waiting }) => waiting?.afterMinutes,
    [`${labels.waiting} (min)`]: ({ waiting }) => waiting?.minutes,
    [`${labels.cleanUp} (min)`]: ({ cleanUpMinutes }) => cleanUpMinutes,
    [labels.discountEnabled]: ({ dynamicPricing }) => dynamicPricing.enabled,
    [`${labels.discountPercentage} (%)`]: ({ dynamicPricing }) => dynamicPricing.discountPercentage,
    [labels.discountHours]: ({ dynamicPricing }) => dynamicPricing.minHoursBefore,
    [labels.reference]: ({ id }) => id,
  };
}

@Controller()
export class ServicesFileController {
  constructor(private readonly dataSource: DataSource) {}

  @Endpoint(routes.exportServices)
  async export(
    @Caller() { providerId }: Professional,
    @Input() { body }: InputOf<typeof routes.exportServices>,
  ): Promise<StreamableFile> {
    const services = await this.dataSource.manager.find(Service, {
      where: { providerId, deleted: false },
      order: { title: 'ASC', priceCents: 'ASC', id: 'ASC' },
    });
    const names = new Map(body.staff.map(({ id, name }) => [id, name]));
    const file = csvStream(columns(names), services);
    return attachment(file, routes.exportServices.download, 'prestations.csv');
  }
}
