import { runService } from '@belle-heure/service-kit';
import { identityService } from './definition';

runService(identityService);
