import type {
  ImportOptions,
  ImportOverlap,
  ImportPreview,
  ImportQuestions,
  ImportRejection,
  ImportRun,
  Page,
} from '@belle-heure/contracts';
import { useApi, type Api } from '@belle-heure/remote-kit';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

export const IMPORTS = ['imports'];
const POLL_MS = 700;
const PREVIEW_ROWS = 10;

export const isWorking = ({ status }: ImportRun): boolean =>
  status === 'running' || status === 'undoing';

export interface PickedFile {
  /** Tells two files apart in the cache. */
  id: number;
  content: Blob;
}

export function usePreview(
  file: PickedFile,
  query: ImportOptions & { page: number; show: 'all' | 'warnings' | 'rejected' },
): UseQueryResult<ImportPreview> {
  const api = useApi();
  const request = { query: { ...query, pageSize: PREVIEW_ROWS }, file: file.content };
  return useQuery({
    queryKey: ['import-preview', file.id, query],
    queryFn: ({ signal }) => api('POST /api/booking/pro/imports/preview', { ...request, signal }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    retry: false,
  });
}

export function useImports(page: number): UseQueryResult<Page<ImportRun>> {
  const api = useApi();
  return useQuery({
    queryKey: [...IMPORTS, 'list', page],
    queryFn: ({ signal }) => api('GET /api/booking/pro/imports', { query: { page }, signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.items.some(isWorking) === true && 3 * POLL_MS,
  });
}

export function useImport(id: string): UseQueryResult<ImportRun> {
  const api = useApi();
  return useQuery({
    queryKey: [...IMPORTS, id],
    queryFn: ({ signal }) => api('GET /api/booking/pro/imports/:id', { params: { id }, signal }),
    refetchInterval: ({ state }) => state.data !== undefined && isWorking(state.data) && POLL_MS,
  });
}

export function useQuestions(id: string): UseQueryResult<ImportQuestions> {
  const api = useApi();
  return useQuery({
    queryKey: [...IMPORTS, id, 'questions'],
    queryFn: ({ signal }) =>
      api('GET /api/booking/pro/imports/:id/questions', { params: { id }, signal }),
  });
}

export function useRejections(id: string, page: number): UseQueryResult<Page<ImportRejection>> {
  const api = useApi();
  const request = { params: { id }, query: { page } };
  return useQuery({
    queryKey: [...IMPORTS, id, 'rejections', page],
    queryFn: ({ signal }) =>
      api('GET /api/booking/pro/imports/:id/rejections', { ...request, signal }),
    placeholderData: keepPreviousData,
  });
}

export function useOverlaps(id: string, page: number): UseQueryResult<Page<ImportOverlap>> {
  const api = useApi();
  const request = { params: { id }, query: { page } };
  return useQuery({
    queryKey: [...IMPORTS, id, 'overlaps', page],
    queryFn: ({ signal }) =>
      api('GET /api/booking/pro/imports/:id/overlaps', { ...request, signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

/** A request that answers with an import, which is then shown as it now stands. */
export function useImportChange<Input = void>(
  change: (api: Api, input: Input) => Promise<ImportRun>,
): UseMutationResult<ImportRun, Error, Input> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (input) => change(api, input),
    onSuccess: (run) => void client.setQueryData([...IMPORTS, run.id], run),
  });
}
