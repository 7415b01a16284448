import {
  MAX_NOTES_PER_CLIENT,
  type ClientNote,
  type Page,
  type Paging,
} from '@belle-heure/contracts';
import { ApiError, pageWindow, toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, type EntityManager } from 'typeorm';
import { Staff } from '../staff/staff.entity';
import { findClient, type LockedFile } from './client-file';
import { Client, Note } from './client.entities';
import { FileWriter } from './file-writer';

async function findNote({ manager, salon }: LockedFile, id: string): Promise<Note> {
  const note = await manager.findOneBy(Note, { id });
  if (note && (await manager.existsBy(Client, { id: note.clientId, providerId: salon.id }))) {
    return note;
  }
  throw new ApiError(404, 'note_not_found', 'Cette note n’existe pas ou plus.');
}

/** Notes are signed only where there is a team. */
async function viewerOfNotes(
  manager: EntityManager,
  providerId: string,
): Promise<(note: Note) => ClientNote> {
  const team = await manager.findBy(Staff, { providerId });
  return ({ id, text, staffId, createdAt }) => {
    const author = team.length > 1 ? team.find((member) => member.id === staffId) : undefined;
    return { id, text, author: author?.name ?? null, createdAt: createdAt.toISOString() };
  };
}

@Injectable()
export class NotesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: FileWriter,
  ) {}

  async list(
    { providerId }: Professional,
    clientId: string,
    paging: Paging,
  ): Promise<Page<ClientNote>> {
    const { manager } = this.dataSource;
    await findClient(manager, providerId, clientId);
    const [notes, total] = await manager.findAndCount(Note, {
      where: { clientId },
      order: { createdAt: 'DESC', id: 'ASC' },
      ...pageWindow(paging),
    });
    return toPage(notes.map(await viewerOfNotes(manager, providerId)), total, paging);
  }

  add(pro: Professional, clientId: string, text: string): Promise<ClientNote> {
    return this.writer.write(pro, async ({ manager, now }) => {
      await findClient(manager, pro.providerId, clientId);
      if ((await manager.countBy(Note, { clientId })) >= MAX_NOTES_PER_CLIENT) {
        const message = `Une fiche est limitée à ${MAX_NOTES_PER_CLIENT} notes.`;
        throw new ApiError(422, 'too_many_notes', message);
      }
      const note = { id: randomUUID(), clientId, text, staffId: pro.staffId, createdAt: now };
      await manager.insert(Note, note);
      return (await viewerOfNotes(manager, pro.providerId))(note);
    });
  }

  update(pro: Professional, id: string, text: string): Promise<ClientNote> {
    return this.writer.write(pro, async (file) => {
      const note = await findNote(file, id);
      await file.manager.update(Note, { id }, { text });
      return (await viewerOfNotes(file.manager, pro.providerId))({ ...note, text });
    });
  }

  remove(pro: Professional, id: string): Promise<void> {
    return this.writer.write(pro, async (file) => {
      await findNote(file, id);
      await file.manager.delete(Note, { id });
    });
  }
}
