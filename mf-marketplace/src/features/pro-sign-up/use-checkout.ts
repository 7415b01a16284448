import { planSchema } from '@belle-heure/contracts';
import { ApiError, useApi, useShell } from '@belle-heure/remote-kit';
import { useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { showByField } from '../auth/sign-up-refusal';
import { forgetDraft, type Draft } from './draft';

interface Checkout {
  failed: boolean;
  /** Leaves for the payment page. It never rejects, since the account exists by then. */
  open: (draft: Draft) => Promise<void>;
}

export function useCheckout(form: UseFormReturn<Draft>): Checkout {
  const api = useApi();
  const { navigate } = useShell();
  const [failed, setFailed] = useState(false);

  async function open({ plan, referralCode }: Draft): Promise<void> {
    setFailed(false);
    try {
      const body = { plan: planSchema.parse(plan), referralCode };
      const { url } = await api('POST /api/billing/pro/subscription/checkout', { body });
      location.assign(url);
      // The button stays busy until the page has gone, or is brought back as it was.
      await new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    } catch (error) {
      if (error instanceof ApiError && error.code === 'already_subscribed') {
        forgetDraft();
        navigate('/pro/dashboard', { replace: true });
      } else {
        setFailed(!(error instanceof ApiError && showByField(form, error)));
      }
    }
  }

  return { failed, open };
}
