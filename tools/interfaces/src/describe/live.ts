import { LIVE_CLOSE } from '@belle-heure/contracts';
import { objectOf, type Promises } from '../schema';
import { contractTypes } from './contract-types';

/** The frames of messaging's WebSocket. A client ignores those of a type that it doesn't know. */
export function describeLive(): Promises {
  const codes = Object.entries(LIVE_CLOSE);
  return {
    in: contractTypes('ClientFrame'),
    out: {
      ServerFrame: { ...contractTypes('ServerFrame').ServerFrame, 'x-open': true },
      'close codes': objectOf(codes.map(([name, code]) => [name, { const: code }, true])),
    },
  };
}
