import { access, constants, mkdir } from 'node:fs/promises';
import { z } from 'zod';
import { StartupError, urlSetting } from '../process';
import { FolderStorage } from './folder-storage';
import { openS3Storage } from './s3-storage';
import type { Storage } from './storage';

/** To spread into the settings of a service that keeps files. */
export const storageSettings = {
  FILES_DIR: z.string().optional(),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: urlSetting.optional(),
  S3_REGION: z.string().default('eu-west-3'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
};
export type StorageSettings = z.infer<z.ZodObject<typeof storageSettings>>;

/** The bucket if one is named, or else the folder. */
export async function openStorage(settings: StorageSettings): Promise<Storage> {
  const { FILES_DIR, S3_BUCKET: name, S3_REGION: region, S3_ENDPOINT: endpoint } = settings;
  const { S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = settings;
  if (name) {
    if (!accessKeyId || !secretAccessKey) {
      throw wrongSettings('S3_BUCKET needs S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY');
    }
    return openS3Storage({ name, region, endpoint, credentials: { accessKeyId, secretAccessKey } });
  }
  if (!FILES_DIR) throw wrongSettings('FILES_DIR or S3_BUCKET is missing');
  try {
    await mkdir(FILES_DIR, { recursive: true });
    await access(FILES_DIR, constants.W_OK);
  } catch {
    throw wrongSettings('FILES_DIR is not a folder that can be written to');
  }
  return new FolderStorage(FILES_DIR);
}

function wrongSettings(fault: string): StartupError {
  return new StartupError(`Wrong settings: ${fault}.`);
}
