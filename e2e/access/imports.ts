import { uniqueWord } from '../support/people';
import { ITS_OWNER, OWNERS } from './outcomes';
import type { Scene } from './scene';
import type { Request, Table } from './table';

const PREPARE = 'POST /api/booking/pro/imports';

const file = (): Request => ({ query: { kind: 'clients' }, file: `Prénom\n${uniqueWord()}\n` });

async function draft(scene: Scene): Promise<Request> {
  return { at: (await scene.upload(PREPARE, file())).id };
}

async function started(scene: Scene): Promise<Request> {
  const { id } = await scene.upload(PREPARE, file());
  await scene.asOwner(`${PREPARE}/${id}/start`, {});
  return { at: id };
}

/** Running and undoing imports. */
export const IMPORTS: Table = {
  [PREPARE]: [OWNERS, file],
  'GET /api/booking/pro/imports': OWNERS,
  'GET /api/booking/pro/imports/{id}': [ITS_OWNER, draft],
  'DELETE /api/booking/pro/imports/{id}': [ITS_OWNER, draft],
  'GET /api/booking/pro/imports/{id}/questions': [ITS_OWNER, draft],
  'POST /api/booking/pro/imports/{id}/start': [
    ITS_OWNER,
    async (scene) => ({ ...(await draft(scene)), body: {} }),
  ],
  'POST /api/booking/pro/imports/{id}/undo': [ITS_OWNER, started],
  'GET /api/booking/pro/imports/{id}/overlaps': [ITS_OWNER, started],
  'GET /api/booking/pro/imports/{id}/rejections': [ITS_OWNER, started],
  'GET /api/booking/pro/imports/{id}/rejections/file': [ITS_OWNER, started],
};
