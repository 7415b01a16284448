import { newPerson, uniqueWord } from '../support/people';
import { application } from './catalogue';
import { ADMIN } from './outcomes';
import { mailedToken, site } from './people';
import type { Scene } from './scene';
import type { Request, Table } from './table';

const BLOG = '/api/catalogue/admin/blog';
const DISMISSAL = { outcome: 'dismissed', reason: 'Rien de contraire aux règles.' };

const topic = () => ({ name: uniqueWord(), slug: uniqueWord() });

const newTopic = (kind: 'categories' | 'tags') => async (scene: Scene) => {
  const body = topic();
  await scene.asAdmin(`POST ${BLOG}/${kind}`, body);
  return { at: body.slug, body };
};

/** Dated long ago, so that the blog's first page stays as it is. */
async function post(scene: Scene): Promise<object> {
  const { at: category } = await newTopic('categories')(scene);
  const text = { title: 'Un article', content: 'Son texte.' };
  return { ...text, slug: uniqueWord(), category, publishedAt: '2020-01-01T00:00:00Z' };
}

async function newPost(scene: Scene, status = 'draft'): Promise<Request> {
  const body = { ...(await post(scene)), status };
  return { at: (await scene.asAdmin(`POST ${BLOG}/posts`, body)).id, body };
}

async function subscriber(scene: Scene): Promise<Request> {
  const { email } = newPerson();
  await site.call('POST /api/catalogue/newsletter/subscriptions', { email, consent: true });
  const token = await mailedToken(email, /Confirmez votre inscription/);
  await site.call('POST /api/catalogue/newsletter/confirmation', { token });
  const at = await scene.foundByAdmin('/api/catalogue/admin/newsletter/subscriptions', email);
  return { at, body: {} };
}

async function candidate(scene: Scene): Promise<Request> {
  const name = uniqueWord();
  await site.call('POST /api/catalogue/job-applications', { ...application(), name });
  return { at: await scene.foundByAdmin('/api/catalogue/admin/job-applications', name), body: {} };
}

async function reviewReport(scene: Scene): Promise<Request> {
  const details = uniqueWord();
  const reports = `POST /api/catalogue/reviews/${await scene.review()}/reports`;
  await scene.asOwner(reports, { reason: 'fake', details });
  return { at: await scene.foundByAdmin('/api/catalogue/admin/reports', details), body: DISMISSAL };
}

async function conversationReport(scene: Scene): Promise<string> {
  const [client, details] = [await site.createClient(), uniqueWord()];
  const reports = `POST /api/messaging/conversations/${await scene.converse(client)}/reports`;
  await site.call(reports, { reason: 'spam', details }, client);
  return scene.foundByAdmin('/api/messaging/admin/reports', details);
}

/** The console's blog, moderation, applications and newsletter. */
export const CONSOLE_CONTENT: Table = {
  'GET /api/catalogue/admin/blog/topics': ADMIN,
  'POST /api/catalogue/admin/blog/categories': [ADMIN, () => ({ body: topic() })],
  'PUT /api/catalogue/admin/blog/categories/{slug}': [ADMIN, newTopic('categories')],
  'DELETE /api/catalogue/admin/blog/categories/{slug}': [ADMIN, newTopic('categories')],
  'POST /api/catalogue/admin/blog/tags': [ADMIN, () => ({ body: topic() })],
  'PUT /api/catalogue/admin/blog/tags/{slug}': [ADMIN, newTopic('tags')],
  'DELETE /api/catalogue/admin/blog/tags/{slug}': [ADMIN, newTopic('tags')],
  'GET /api/catalogue/admin/blog/posts': ADMIN,
  'POST /api/catalogue/admin/blog/images': [ADMIN, ({ picture }) => ({ file: picture })],
  'POST /api/catalogue/admin/blog/preview': [ADMIN, () => ({ body: { content: 'Un texte.' } })],
  'POST /api/catalogue/admin/blog/posts': [ADMIN, async (scene) => ({ body: await post(scene) })],
  'PUT /api/catalogue/admin/blog/posts/{id}': [ADMIN, (scene) => newPost(scene)],
  'POST /api/catalogue/admin/blog/posts/{id}/publish': [
    ADMIN,
    (scene) => newPost(scene, 'published'),
  ],
  'DELETE /api/catalogue/admin/blog/posts/{id}': [ADMIN, (scene) => newPost(scene)],

  'GET /api/catalogue/admin/newsletter/subscriptions': ADMIN,
  'GET /api/catalogue/admin/newsletter/subscriptions/export': ADMIN,
  'DELETE /api/catalogue/admin/newsletter/subscriptions/{id}': [ADMIN, subscriber],
  'GET /api/catalogue/admin/job-applications': ADMIN,
  'GET /api/catalogue/admin/job-applications/export': ADMIN,
  'DELETE /api/catalogue/admin/job-applications/{id}': [ADMIN, candidate],

  'GET /api/catalogue/admin/reports': ADMIN,
  'POST /api/catalogue/admin/reports/{id}/decision': [ADMIN, reviewReport],
  'GET /api/messaging/admin/reports': ADMIN,
  'GET /api/messaging/admin/reports/{id}/messages': [
    ADMIN,
    async (scene) => ({ at: await conversationReport(scene) }),
  ],
  'POST /api/messaging/admin/reports/{id}/decision': [
    ADMIN,
    async (scene) => ({ at: await conversationReport(scene), body: DISMISSAL }),
  ],
};
