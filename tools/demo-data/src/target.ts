import type { ServiceName } from '@belle-heure/contracts';
import type { StripeControls } from '@belle-heure/stand-ins';

/** The running services that demo data goes into. */
export interface DemoTarget {
  urls: Record<ServiceName, string>;
  /** The time that the data is placed around. */
  now: Date;
  /** Only the first city's salons. */
  small: boolean;
  stripe: StripeControls;
  setClock(at: Date): Promise<void>;
  /** Resolves once every event so far has been handled. */
  settle(): Promise<void>;
  createAdmin(email: string, password: string): Promise<void>;
}
