import { runService } from '@belle-heure/service-kit';
import { catalogueService } from './definition';

runService(catalogueService);
