import type { AuthUser } from '@belle-heure/contracts';
import type { ComponentType } from 'react';

/** In the order of the page. After a change, a section invalidates `AUTH_USER_KEY`. */
export const SECTIONS: Record<string, ComponentType<{ user: AuthUser }>> = {
  // email, password, factors, identities, devices, data
};
