import {
  auditRoutes,
  conversationReportRoutes as routes,
  conversationRoutes,
  messagingExportRoutes,
} from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { People } from '../../test/people';
import { PostOffice } from '../../test/post-office';

const office = new PostOffice();
const { messaging } = office;
const OUTCOME = 'Votre signalement a été examiné';
const reason = 'Le démarchage est interdit.';

let admin, author, reporter, params;

const decide = (outcome) =>
  messaging.call(routes.decideConversationReport, { as: admin, params, body: { outcome, reason } });
const found = async (status) =>
  (
    await messaging.ok(routes.listConversationReports, {
      as: admin,
      query: { search: author.username, status },
    })
  ).items;
const log = async () =>
  (await messaging.ok(auditRoutes.messaging, { as: admin, query: { targetId: params.id } })).items;

beforeEach(async () => {
  admin = await messaging.tokens.user({ role: 'admin' });
  [author, reporter] = [await office.person(), await office.person()];
  const { conversationId } = await new People(messaging).say(author, reporter, 'Achetez !');
  const { id } = await messaging.ok(conversationRoutes.reportConversation, {
    as: reporter,
    params: { id: conversationId },
    body: { reason: 'spam' },
  });
  params = { id };
});

it('logs the reading of a reported conversation, naming neither party', async () => {
  await messaging.ok(routes.listReportedMessages, { as: admin, params });
  expect(await log()).toMatchObject([
    { action: 'conversation.read', subject: 'Conversation (Publicité non sollicitée)' },
  ]);
});

it('warns the author once with the reason, and tells the reporter only the outcome', async () => {
  const replies = await Promise.all([decide('upheld'), decide('upheld')]);
  expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);
  await office.settled();
  expect(office.subjects(author)).toEqual(['Avertissement au sujet de vos messages']);
  expect(office.lastMail(author).text).toContain(reason);
  expect(office.subjects(reporter)).toEqual([OUTCOME]);
  expect(office.lastMail(reporter).text).not.toContain(reason);

  expect([await found('open'), await found('upheld')]).toMatchObject([[], [{ warnings: 1 }]]);
  expect(await log()).toMatchObject([{ action: 'conversation.warned', reason }]);
  const data = await messaging.ok(messagingExportRoutes.exportMessagingData, { as: author });
  expect(data.warnings).toMatchObject([{ reason }]);
});

it('gives a dismissal’s reason to the reporter, and nothing to the author', async () => {
  await decide('dismissed');
  await office.settled();
  expect(office.subjects(author)).toEqual([]);
  expect(office.lastMail(reporter).text).toContain(reason);
  expect(await found('dismissed')).toMatchObject([{ warnings: 0, decisionReason: reason }]);
});

it('tells each reporter of a removed review, and its author once', async () => {
  const salon = await office.salon();
  const news = {
    reviewId: randomUUID(),
    reason,
    establishment: 'Atelier',
    authorId: author.accountId,
  };
  const tell = (upheld, by) =>
    messaging.receive('catalogue.report.decided', {
      ...news,
      id: randomUUID(),
      upheld,
      reporter: by,
    });
  await tell(false, { accountId: reporter.accountId });
  await office.settled();
  expect(office.subjects(author)).toEqual([]);

  await tell(true, { providerId: salon.providerId });
  await tell(true, { accountId: reporter.accountId });
  await office.settled();
  expect(office.subjects(author)).toEqual(['Votre avis sur Atelier a été retiré']);
  expect(office.lastMail(author).text).toContain(reason);
  expect([office.subjects(salon), office.subjects(reporter)]).toEqual([
    [OUTCOME],
    [OUTCOME, OUTCOME],
  ]);
});

it('refuses bad input, and stores nothing', async () => {
  for (const [route, request] of [
    [routes.listConversationReports, { query: { search: 'a', status: 'open' } }],
    [routes.decideConversationReport, { params, body: { outcome: 'dismissed', reason } }],
  ]) {
    await expectBadInputRefused(messaging, route, { as: admin, ...request });
  }
});
