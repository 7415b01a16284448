import { describeServiceBasics, serviceUnderTest } from '@belle-heure/testing';
import { billingService } from './definition';

const billing = serviceUnderTest(billingService);

describeServiceBasics(billing);
