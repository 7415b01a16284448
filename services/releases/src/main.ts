import { runService } from '@belle-heure/service-kit';
import { releasesService } from './definition';

runService(releasesService);
