import { describeServiceBasics, serviceUnderTest } from '@belle-heure/testing';
import { messagingService } from './definition';

const messaging = serviceUnderTest(messagingService);

describeServiceBasics(messaging);
