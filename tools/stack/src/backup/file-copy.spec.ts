import { FolderStorage } from '@belle-heure/service-kit/maintenance';
import { readFiles, scratchPaths, writeFiles } from '../../test/backup-places';
import { FileCopy } from './file-copy';

const newPath = scratchPaths();

it('keeps what is deleted after the dump, and drops what was deleted before it', async () => {
  const [folder, copied] = [newPath(), newPath()];
  const store = new FolderStorage(folder);
  const copy = new FileCopy(store, copied);
  writeFiles(folder, { 'deleted-before': '1', 'deleted-after': '2', 'upload.draft': '3' });
  await copy.catchUp();
  await store.delete('deleted-before');
  await copy.catchUp({ prune: true });
  writeFiles(folder, { added: '4' });
  await store.delete('deleted-after');
  await copy.catchUp();

  expect(Object.keys(readFiles(copied)).sort()).toEqual(['added', 'deleted-after']);
  expect([...copy.checksums.keys()].sort()).toEqual(['added', 'deleted-after']);
});
