import type { StackOptions } from '@belle-heure/stack';

interface DemoFlags {
  demo: boolean;
  resetDemo?: boolean;
}

/** The demo's salons subscribe, which they must never do in a real Stripe account. */
export function demoChoice(
  { demo, resetDemo }: DemoFlags,
  stripeKey?: string,
): StackOptions['demo'] {
  if (!stripeKey?.trim()) return resetDemo ? 'reset' : demo;
  if (resetDemo) throw new Error('The demo pays through the stand-in: unset STRIPE_SECRET_KEY.');
  return false;
}
