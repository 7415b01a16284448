import { routesByService } from '@belle-heure/contracts';
import { keysFromIdentity, type ServiceDefinition } from '@belle-heure/service-kit';
import { CatalogueModule } from './catalogue.module';
import { catalogueSettings, type CatalogueSettings } from './config';
import { Establishment } from './establishments/establishment.entity';
import { EstablishmentsService } from './establishments/establishments.service';
import { Catalogue1798156800000 } from './migrations/1798156800000-catalogue';
import { OwnServicesService } from './services/own-services.service';
import { Service } from './services/service.entity';

export const catalogueService: ServiceDefinition<CatalogueSettings> = {
  name: 'catalogue',
  settings: catalogueSettings,
  routes: routesByService.catalogue,
  module: CatalogueModule,
  entities: [Establishment, Service],
  migrations: [Catalogue1798156800000],
  eventHandlers: [EstablishmentsService, OwnServicesService],
  keys: ({ IDENTITY_URL }) => keysFromIdentity(IDENTITY_URL),
};
