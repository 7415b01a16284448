import { deviceRoutes as routes, type Device, type InputOf } from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DevicesService } from './devices.service';

@Controller()
export class DevicesController {
  constructor(private readonly devices: DevicesService) {}

  @Endpoint(routes.listDevices)
  async list(@Caller() actor: Actor): Promise<{ items: Device[] }> {
    return { items: await this.devices.list(actor) };
  }

  @Endpoint(routes.revokeDevice)
  revoke(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.revokeDevice>,
  ): Promise<void> {
    return this.devices.revoke(actor, params.id);
  }
}
