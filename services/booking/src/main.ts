import { runService } from '@belle-heure/service-kit';
import { bookingService } from './definition';

runService(bookingService);
