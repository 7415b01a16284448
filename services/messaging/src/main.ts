import { runService } from '@belle-heure/service-kit';
import { messagingService } from './definition';

runService(messagingService);
