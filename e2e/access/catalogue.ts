import { PHOTO_WIDTHS } from '@belle-heure/contracts';
import { newPerson } from '../support/people';
import { once } from './once';
import { ANYONE, ITS_CLIENT, ITS_OWNER, ITS_TEAM, OWNERS, SIGNED_IN, TEAMS } from './outcomes';
import { site } from './people';
import type { Scene } from './scene';
import type { Request, Table } from './table';

const SERVICE = { title: 'Brushing', description: 'Séchage et mise en forme.', priceCents: 2000 };

const service = ({ serviceId }: Scene): Request => ({ at: serviceId });
const establishment = ({ salon }: Scene): Request => ({ at: salon.id });
const picture = (scene: Scene): Request => ({ file: scene.picture });

async function newPhoto(scene: Scene): Promise<string> {
  return (await scene.upload('POST /api/catalogue/pro/photos', picture(scene))).id;
}

async function report(scene: Scene): Promise<Request> {
  return { at: await scene.review(), body: { reason: 'fake' } };
}
const sharedReport = once(report);

export const application = (): object => ({
  name: 'Zoé Lœuillet',
  email: newPerson().email,
  message: 'Je souhaite rejoindre votre équipe, et vous dis pourquoi.',
});

export const CATALOGUE: Table = {
  'GET /api/catalogue/categories': ANYONE,
  'GET /api/catalogue/services': ANYONE,
  'GET /api/catalogue/services/{id}': [ANYONE, service],
  'GET /api/catalogue/markers': ANYONE,
  'GET /api/catalogue/places': ANYONE,
  'GET /api/catalogue/featured': ANYONE,
  'POST /api/catalogue/featured/audience': [ANYONE, () => ({ body: {} })],
  'GET /api/catalogue/sitemap/{section}': [ANYONE, () => ({ at: 'services' })],
  'GET /api/catalogue/establishments/{id}': [ANYONE, establishment],
  'GET /api/catalogue/establishments/{id}/reviews': [ANYONE, establishment],
  'GET /api/catalogue/establishments/{id}/photos': [ANYONE, establishment],
  'GET /api/catalogue/establishment-pages/{slug}': [
    ANYONE,
    once(async ({ salon }) => ({
      at: (await site.call<{ slug: string }>(`GET /api/catalogue/establishments/${salon.id}`)).slug,
    })),
  ],
  'GET /api/catalogue/photos/{id}/{width}': [
    ANYONE,
    once(async (scene) => ({ at: [await newPhoto(scene), PHOTO_WIDTHS[0]] })),
  ],
  'GET /api/catalogue/blog/posts': ANYONE,
  'GET /api/catalogue/blog/posts/{slug}': [
    ANYONE,
    once(async () => {
      const posts = await site.call<{ items: { slug: string }[] }>('GET /api/catalogue/blog/posts');
      return { at: posts.items.at(-1)!.slug };
    }),
  ],
  'GET /api/catalogue/blog/categories': ANYONE,
  'GET /api/catalogue/blog/tags': ANYONE,
  'POST /api/catalogue/job-applications': [ANYONE, () => ({ body: application() })],

  'GET /api/catalogue/me/export': SIGNED_IN,
  'PUT /api/catalogue/favourites/{id}': [SIGNED_IN, service],
  'GET /api/catalogue/favourites': SIGNED_IN,
  'GET /api/catalogue/favourite-ids': SIGNED_IN,
  'DELETE /api/catalogue/favourites/{id}': [SIGNED_IN, service],

  'POST /api/catalogue/reviews': [
    ITS_CLIENT,
    ({ visit }) => ({ body: { bookingId: visit.id, stars: 5 } }),
  ],
  'GET /api/catalogue/reviews': [SIGNED_IN, ({ visit }) => ({ query: { bookingIds: visit.id } })],
  'POST /api/catalogue/reviews/{id}/reports': [
    SIGNED_IN,
    // A team reports a review once, so staff need another than their owner's.
    (scene, caller) => (caller === 'staff' ? report(scene) : sharedReport(scene)),
  ],
  'GET /api/catalogue/pro/reviews': OWNERS,
  'PUT /api/catalogue/pro/reviews/{id}/reply': [
    ITS_OWNER,
    async (scene) => ({ at: await scene.review(), body: { text: 'Merci !' } }),
  ],

  'GET /api/catalogue/pro/establishment': TEAMS,
  'PATCH /api/catalogue/pro/establishment': [OWNERS, () => ({ body: { bio: 'Un salon calme.' } })],
  'PUT /api/catalogue/pro/establishment/logo': [OWNERS, picture],
  'DELETE /api/catalogue/pro/establishment/logo': OWNERS,
  'GET /api/catalogue/pro/placement-audiences': OWNERS,
  'GET /api/catalogue/pro/photos': OWNERS,
  'POST /api/catalogue/pro/photos': [OWNERS, picture],
  'DELETE /api/catalogue/pro/photos/{id}': [
    ITS_OWNER,
    async (scene) => ({ at: await newPhoto(scene) }),
  ],
  'GET /api/catalogue/pro/services': TEAMS,
  'POST /api/catalogue/pro/services': [OWNERS, () => ({ body: SERVICE })],
  'GET /api/catalogue/pro/services/{id}': [ITS_TEAM, service],
  'PATCH /api/catalogue/pro/services/{id}': [
    ITS_OWNER,
    (scene) => ({ ...service(scene), body: { title: 'Coupe courte' } }),
  ],
  'PUT /api/catalogue/pro/services/{id}/image': [
    ITS_OWNER,
    (scene) => ({ ...service(scene), ...picture(scene) }),
  ],
  'DELETE /api/catalogue/pro/services/{id}/image': [ITS_OWNER, service],
  'DELETE /api/catalogue/pro/services/{id}': [
    ITS_OWNER,
    async (scene) => ({
      at: (await scene.asOwner('POST /api/catalogue/pro/services', SERVICE)).id,
    }),
  ],
};
