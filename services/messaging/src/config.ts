import { serviceSettings, urlSetting } from '@belle-heure/service-kit';
import type { z } from 'zod';

export const messagingSettings = serviceSettings.extend({ IDENTITY_URL: urlSetting });
export type MessagingSettings = z.infer<typeof messagingSettings>;
