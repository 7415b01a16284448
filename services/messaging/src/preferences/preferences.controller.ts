import {
  preferenceRoutes as routes,
  type InputOf,
  type NotificationSettings,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { PreferencesService } from './preferences.service';

@Controller()
export class PreferencesController {
  constructor(private readonly preferences: PreferencesService) {}

  @Endpoint(routes.getPreferences)
  getPreferences(@Caller() { accountId }: Actor): Promise<NotificationSettings> {
    return this.preferences.of(accountId);
  }

  @Endpoint(routes.updatePreferences)
  updatePreferences(
    @Caller() { accountId }: Actor,
    @Input() { body }: InputOf<typeof routes.updatePreferences>,
  ): Promise<NotificationSettings> {
    return this.preferences.update(accountId, body);
  }
}
