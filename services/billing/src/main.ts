import { runService } from '@belle-heure/service-kit';
import { billingService } from './definition';

runService(billingService);
