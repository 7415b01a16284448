interface Details {
  type?: 'api_error' | 'card_error' | 'idempotency_error' | 'invalid_request_error';
  code?: string;
  decline_code?: string;
  param?: string;
}

/** A refusal, in the form from which the SDK picks its error class. */
export class StripeRefusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    private readonly details: Details = {},
  ) {
    super(message);
  }

  get body(): object {
    return { error: { type: 'invalid_request_error', message: this.message, ...this.details } };
  }
}

export const invalid = (message: string, param?: string, code?: string): StripeRefusal =>
  new StripeRefusal(400, message, { param, code });

export const noSuch = (kind: string, id: string, param?: string): StripeRefusal =>
  new StripeRefusal(param ? 400 : 404, `No such ${kind}: '${id}'`, {
    code: 'resource_missing',
    param: param ?? 'id',
  });

export const cardDeclined = (): StripeRefusal =>
  new StripeRefusal(402, 'Your card was declined.', {
    type: 'card_error',
    code: 'card_declined',
    decline_code: 'generic_decline',
  });

/** Stripe would do it; the stand-in says that it cannot, rather than answer wrongly. */
export const notSimulated = (what: string, param?: string): StripeRefusal =>
  invalid(`The stand-in does not simulate ${what}.`, param);
