import { conversationRoutes, type Grants, type Message } from '@belle-heure/contracts';
import { saveReplica } from '@belle-heure/service-kit';
import {
  TEST_START,
  type HttpClient,
  type TestProfessional,
  type TestService,
  type TestUser,
} from '@belle-heure/testing';
import { AccountReplica, ProviderReplica } from '../src/replicas/replica.entities';

/** Accounts that messaging already knows. They skip the queue, which would take most of the time. */
export class People {
  constructor(private readonly service: TestService) {}

  async client(firstName: string | null = null, lastName: string | null = null): Promise<TestUser> {
    return this.known(await this.service.tokens.user(), 'user', { firstName, lastName });
  }

  async salon(name = 'Salon Zoé'): Promise<TestProfessional> {
    const owner = await this.known(await this.service.tokens.professional(), 'professional');
    const provider = {
      id: owner.providerId,
      version: 1,
      state: { ownerId: owner.accountId, name },
    };
    await saveReplica(this.service.dataSource.manager, ProviderReplica, provider);
    return owner;
  }

  async known<User extends TestUser>(
    user: User,
    role: Grants['role'] = 'user',
    names = {},
  ): Promise<User> {
    const { accountId: id, username } = user;
    const state = {
      email: `${username}@test.example`,
      emailVerified: true,
      username,
      role,
      firstName: null,
      lastName: null,
      phone: null,
      createdAt: TEST_START,
      ...names,
    };
    await saveReplica(this.service.dataSource.manager, AccountReplica, { id, version: 1, state });
    return user;
  }

  say(
    as: TestUser,
    to: TestUser | string,
    content = 'Bonjour',
    via: HttpClient = this.service,
  ): Promise<Message> {
    const receiverId = typeof to === 'string' ? to : to.accountId;
    return via.ok(conversationRoutes.sendMessage, { as, body: { receiverId, content } });
  }
}
