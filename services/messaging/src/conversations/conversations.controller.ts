import {
  conversationRoutes as routes,
  type Conversation,
  type InputOf,
  type Message,
  type Page,
  type Thread,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ConversationsService } from './conversations.service';
import { SendingService } from './sending.service';

@Controller()
export class ConversationsController {
  constructor(
    private readonly conversations: ConversationsService,
    private readonly sending: SendingService,
  ) {}

  @Endpoint(routes.sendMessage)
  send(
    @Caller() actor: Actor,
    @Input() { headers, body }: InputOf<typeof routes.sendMessage>,
  ): Promise<Message> {
    return this.sending.send(actor, body, headers['idempotency-key']);
  }

  @Endpoint(routes.countUnread)
  countUnread(@Caller() actor: Actor): Promise<{ count: number }> {
    return this.conversations.countUnread(actor);
  }

  @Endpoint(routes.listConversations)
  list(
    @Caller() actor: Actor,
    @Input() { query }: InputOf<typeof routes.listConversations>,
  ): Promise<Page<Conversation>> {
    return this.conversations.list(actor, query);
  }

  @Endpoint(routes.openConversation)
  open(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.openConversation>,
  ): Promise<Conversation> {
    return this.sending.open(actor, body);
  }

  @Endpoint(routes.getConversation)
  get(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.getConversation>,
  ): Promise<Conversation> {
    return this.conversations.get(actor, params.id);
  }

  @Endpoint(routes.listMessages)
  thread(
    @Caller() actor: Actor,
    @Input() { params, query }: InputOf<typeof routes.listMessages>,
  ): Promise<Thread> {
    return this.conversations.thread(actor, params.id, query);
  }

  @Endpoint(routes.markRead)
  markRead(
    @Caller() actor: Actor,
    @Input() { params, body }: InputOf<typeof routes.markRead>,
  ): Promise<Conversation> {
    return this.conversations.markRead(actor, params.id, body.seq);
  }

  @Endpoint(routes.blockPeer)
  block(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.blockPeer>,
  ): Promise<Conversation> {
    return this.conversations.setBlocked(actor, params.id, true);
  }

  @Endpoint(routes.unblockPeer)
  unblock(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.unblockPeer>,
  ): Promise<Conversation> {
    return this.conversations.setBlocked(actor, params.id, false);
  }
}
