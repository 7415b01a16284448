import type { AuthUser } from '@belle-heure/contracts';
import type { ComponentType } from 'react';
import { DevicesSection } from '../devices/devices-section';
import { IdentitiesSection } from '../identities/identities-section';
import { FactorsSection } from '../factors/factors-section';
import { DeletionSection } from '../rights/deletion-section';
import { ExportSection } from '../rights/export-section';
import { EmailSection } from './email-section';
import { PasswordSection } from './password-section';

/** In the order of the page. After a change, a section invalidates `AUTH_USER_KEY`. */
export const SECTIONS: Record<string, ComponentType<{ user: AuthUser }>> = {
  email: EmailSection,
  password: PasswordSection,
  factors: FactorsSection,
  identities: IdentitiesSection,
  devices: DevicesSection,
  data: ExportSection,
  deletion: DeletionSection,
};
