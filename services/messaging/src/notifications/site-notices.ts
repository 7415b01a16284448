import type { EventData } from '@belle-heure/contracts';
import { OnEvent, SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { MessagingSettings } from '../config';
import { Notifier } from './notifier';

/** The mail that other services ask for, apart from that about a visit. */
@Injectable()
export class SiteNotices {
  constructor(
    @Inject(SETTINGS) private readonly settings: MessagingSettings,
    private readonly notifier: Notifier,
  ) {}

  @OnEvent('identity.verification.requested')
  verification(
    manager: EntityManager,
    data: EventData<'identity.verification.requested'>,
  ): Promise<void> {
    const { id: cause, accountId, email: address, expiresAt } = data;
    const to = { accountId, address };
    return this.notifier.queue(manager, 'email-verification', { cause, to, data, expiresAt });
  }

  @OnEvent('identity.password-reset.requested')
  passwordReset(
    manager: EntityManager,
    data: EventData<'identity.password-reset.requested'>,
  ): Promise<void> {
    const to = { accountId: data.accountId, address: data.email };
    return this.notifier.queue(manager, 'password-reset', {
      cause: data.id,
      to,
      data,
      expiresAt: data.expiresAt,
    });
  }

  @OnEvent('identity.email-change.requested')
  emailChange(
    manager: EntityManager,
    data: EventData<'identity.email-change.requested'>,
  ): Promise<void> {
    const to = { accountId: data.accountId, address: data.email };
    return this.notifier.queue(manager, 'email-change', {
      cause: data.id,
      to,
      data,
      expiresAt: data.expiresAt,
    });
  }

  @OnEvent('identity.security.changed')
  securityNotice(
    manager: EntityManager,
    data: EventData<'identity.security.changed'>,
  ): Promise<void> {
    const to = { accountId: data.accountId, address: data.email };
    return this.notifier.queue(manager, 'security-notice', { cause: data.id, to, data });
  }

  @OnEvent('identity.sms-code.requested')
  smsCode(manager: EntityManager, event: EventData<'identity.sms-code.requested'>): Promise<void> {
    const { id: cause, accountId, phone: address, sealedCode, expiresAt } = event;
    const notice = { cause, to: { accountId, address }, data: { sealedCode }, expiresAt };
    return this.notifier.queue(manager, 'code-sms', notice);
  }

  @OnEvent('identity.staff-invitation.requested')
  staffInvitation(
    manager: EntityManager,
    data: EventData<'identity.staff-invitation.requested'>,
  ): Promise<void> {
    const notice = { cause: data.id, to: { address: data.email }, data, expiresAt: data.expiresAt };
    return this.notifier.queue(manager, 'staff-invitation', notice);
  }

  @OnEvent('catalogue.newsletter.requested')
  newsletterRequest(
    manager: EntityManager,
    data: EventData<'catalogue.newsletter.requested'>,
  ): Promise<void> {
    const notice = { cause: data.id, to: { address: data.email }, data, expiresAt: data.expiresAt };
    return this.notifier.queue(manager, 'newsletter-request', notice);
  }

  @OnEvent('catalogue.newsletter.confirmed')
  newsletterWelcome(
    manager: EntityManager,
    data: EventData<'catalogue.newsletter.confirmed'>,
  ): Promise<void> {
    const notice = { cause: data.id, to: { address: data.email }, data };
    return this.notifier.queue(manager, 'newsletter-welcome', notice);
  }

  @OnEvent('catalogue.application.received')
  application(
    manager: EntityManager,
    data: EventData<'catalogue.application.received'>,
  ): Promise<void> {
    const to = { address: this.settings.OPERATOR_EMAIL };
    return this.notifier.queue(manager, 'job-application', { cause: data.id, to, data });
  }

  @OnEvent('catalogue.report.decided')
  async reportDecided(
    manager: EntityManager,
    event: EventData<'catalogue.report.decided'>,
  ): Promise<void> {
    const { id, reviewId, upheld, reason, establishment, authorId, reporter } = event;
    const data = { upheld, reason, establishment };
    await this.notifier.queue(manager, 'report-outcome', { cause: id, to: reporter, data });
    if (!upheld) return;
    // The cause is the review, so that its author is told once however many reported it.
    const to = { accountId: authorId };
    await this.notifier.queue(manager, 'review-removed', { cause: reviewId, to, data });
  }

  @OnEvent('booking.calendar.stalled')
  calendar(manager: EntityManager, data: EventData<'booking.calendar.stalled'>): Promise<void> {
    const notice = {
      cause: `${data.id} ${data.readAt}`,
      to: { providerId: data.providerId },
      data,
    };
    return this.notifier.queue(manager, 'calendar-stalled', notice);
  }

  @OnEvent('billing.notice.issued')
  billing(manager: EntityManager, data: EventData<'billing.notice.issued'>): Promise<void> {
    const to = { providerId: data.providerId };
    return this.notifier.queue(manager, 'billing-notice', { cause: data.id, to, data });
  }
}
