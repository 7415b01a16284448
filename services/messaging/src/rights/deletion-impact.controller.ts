import { deletionImpactRoutes, type InputOf, type ResponseOf } from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Participant } from '../conversations/conversation.entities';

const route = deletionImpactRoutes.messaging;

@Controller()
export class DeletionImpactController {
  constructor(private readonly dataSource: DataSource) {}

  @Endpoint(route)
  async count(@Input() { params }: InputOf<typeof route>): Promise<ResponseOf<typeof route>> {
    return {
      conversations: await this.dataSource.manager.countBy(Participant, { accountId: params.id }),
    };
  }
}
