import { loadDemoData } from '@belle-heure/demo-data';
import { once } from 'node:events';
import type { StackClock } from '../data-folder/stack-clock';
import type { Stack } from '../stack';

/** Feeds the demo to the running services, through their own routes. */
export async function loadDemo(
  stack: Stack,
  clock: StackClock,
  signal: AbortSignal,
  small = false,
): Promise<void> {
  const load = async (): Promise<void> => {
    if (!stack.standIns?.stripe) {
      throw new Error('its salons pay at the stand-in. Unset STRIPE_SECRET_KEY, or use --no-demo.');
    }
    await loadDemoData({
      urls: stack.urls,
      now: clock.now(),
      small,
      stripe: stack.standIns.stripe,
      setClock: (at) => {
        signal.throwIfAborted();
        return Promise.resolve(clock.set(at));
      },
      settle: () => stack.settle(),
      createAdmin: (email, password) => stack.createAdmin(email, password),
    });
    await stack.settle();
  };
  signal.throwIfAborted();
  await clock
    .restoringAfter(() => Promise.race([load(), once(signal, 'abort').then(() => undefined)]))
    .catch((cause: Error) => {
      throw new Error(`The demo data could not be loaded: ${cause.message}`, { cause });
    });
  signal.throwIfAborted();
}
