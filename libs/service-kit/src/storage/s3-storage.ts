import type { Storage } from './storage';

const TIMEOUT_MS = 10_000;

export interface Bucket {
  name: string;
  region: string;
  /** Amazon's by default. */
  endpoint?: string;
  credentials: { accessKeyId: string; secretAccessKey: string };
}

export async function openS3Storage({ name, ...connection }: Bucket): Promise<Storage> {
  // The client is large, and a site that uses a folder never loads it.
  const s3 = await import('@aws-sdk/client-s3');
  const client = new s3.S3Client({
    ...connection,
    // What S3-compatible servers understand best: the bucket in the path, no optional checksum.
    forcePathStyle: connection.endpoint !== undefined,
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // Its `auto` mode, which the environment could choose, asks the host's metadata service.
    defaultsMode: 'standard',
  });
  const at = (key: string): { Bucket: string; Key: string } => ({ Bucket: name, Key: key });
  const inTime = (): { abortSignal: AbortSignal } => ({
    abortSignal: AbortSignal.timeout(TIMEOUT_MS),
  });

  return {
    async put(key, content, mediaType) {
      const object = { ...at(key), Body: content, ContentType: mediaType };
      await client.send(new s3.PutObjectCommand(object), inTime());
    },
    async get(key) {
      try {
        const { Body } = await client.send(new s3.GetObjectCommand(at(key)), inTime());
        return Body ? Buffer.from(await Body.transformToByteArray()) : null;
      } catch (error) {
        if (error instanceof s3.NoSuchKey) return null;
        throw error;
      }
    },
    async delete(key) {
      await client.send(new s3.DeleteObjectCommand(at(key)), inTime());
    },
    async list() {
      const keys: string[] = [];
      let ContinuationToken: string | undefined;
      do {
        const command = new s3.ListObjectsV2Command({ Bucket: name, ContinuationToken });
        const page = await client.send(command, inTime());
        keys.push(...(page.Contents ?? []).flatMap(({ Key }) => Key ?? []));
        ContinuationToken = page.IsTruncated ? page.NextContinuationToken : undefined;
      } while (ContinuationToken);
      // Some consoles mark a folder with an empty object.
      return keys.filter((key) => !key.endsWith('/'));
    },
  };
}
