import { retrieval, type Endpoint } from '../api/endpoint';
import { ACCOUNT_ENDPOINTS } from './accounts';
import { CUSTOMER_ENDPOINTS } from './customers';
import { INVOICE_ENDPOINTS } from './invoices';
import { PAYMENT_ENDPOINTS } from './payments';
import { PRICE_ENDPOINTS } from './prices';
import { PRODUCT_ENDPOINTS } from './products';
import { REFUND_ENDPOINTS } from './refunds';
import { SESSION_ENDPOINTS } from './sessions';
import { SUBSCRIPTION_ENDPOINTS } from './subscriptions';
import { TAX_RATE_ENDPOINTS } from './tax-rates';

export const ENDPOINTS: Endpoint[] = [
  ...PRODUCT_ENDPOINTS,
  ...PRICE_ENDPOINTS,
  ...TAX_RATE_ENDPOINTS,
  ...CUSTOMER_ENDPOINTS,
  ...SESSION_ENDPOINTS,
  ...SUBSCRIPTION_ENDPOINTS,
  ...INVOICE_ENDPOINTS,
  ...PAYMENT_ENDPOINTS,
  ...REFUND_ENDPOINTS,
  ...ACCOUNT_ENDPOINTS,
  retrieval('setup_intents', 'setup_intent'),
];
