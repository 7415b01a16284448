import type { Page, Photo } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { lightEnough } from '@belle-heure/ui';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

const GALLERY = ['gallery'];

export function useGallery(): UseQueryResult<Page<Photo>> {
  const api = useApi();
  return useQuery({
    queryKey: GALLERY,
    queryFn: ({ signal }) => api('GET /api/catalogue/pro/photos', { signal }),
  });
}

/** Sends the files one by one, and resolves to a sentence for each that was refused. */
export function useAddPhotos(): UseMutationResult<string[], Error, File[]> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: async (files) => {
      const refusals: string[] = [];
      for (const file of files) {
        try {
          await api('POST /api/catalogue/pro/photos', { file: lightEnough(file) });
        } catch (error) {
          refusals.push(`${file.name}\u00a0: ${(error as Error).message}`);
        }
        await client.invalidateQueries({ queryKey: GALLERY });
      }
      return refusals;
    },
  });
}

export function useDeletePhoto(): UseMutationResult<undefined, Error, string> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (id) => api('DELETE /api/catalogue/pro/photos/:id', { params: { id } }),
    onSettled: () => client.invalidateQueries({ queryKey: GALLERY }),
  });
}

/** Null deletes the logo. */
export function useSetLogo(): UseMutationResult<unknown, Error, File | null> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: async (file) =>
      file
        ? api('PUT /api/catalogue/pro/establishment/logo', { file: lightEnough(file) })
        : api('DELETE /api/catalogue/pro/establishment/logo'),
    onSuccess: () => client.invalidateQueries({ queryKey: ['establishment'] }),
  });
}

/** A null file deletes the service's image. */
export function useSetServiceImage(): UseMutationResult<
  unknown,
  Error,
  { id: string; file: File | null }
> {
  const api = useApi();
  return useMutation({
    mutationFn: async ({ id, file }) =>
      file
        ? api('PUT /api/catalogue/pro/services/:id/image', {
            params: { id },
            file: lightEnough(file),
          })
        : api('DELETE /api/catalogue/pro/services/:id/image', { params: { id } }),
  });
}
