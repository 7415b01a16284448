import type {
  InvoiceDetails,
  Page,
  PlatformInvoice,
  UploadedInvoice,
} from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

const UPLOADED = ['invoices', 'uploaded'];

export function useUploadedInvoices(page: number): UseQueryResult<Page<UploadedInvoice>> {
  const api = useApi();
  return useQuery({
    queryKey: [...UPLOADED, page],
    queryFn: ({ signal }) => api('GET /api/billing/pro/invoices', { query: { page }, signal }),
    staleTime: 0,
  });
}

export function usePlatformInvoices(page: number): UseQueryResult<Page<PlatformInvoice>> {
  const api = useApi();
  return useQuery({
    queryKey: ['invoices', 'platform', page],
    queryFn: ({ signal }) =>
      api('GET /api/billing/pro/platform-invoices', { query: { page }, signal }),
    staleTime: 0,
  });
}

function useInvoiceChange<Input>(
  mutationFn: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn,
    // Not awaited: the row that asked may leave the list, and its callbacks with it.
    onSuccess: () => void client.invalidateQueries({ queryKey: UPLOADED }),
  });
}

type Saved = InvoiceDetails & { file: File | null };

/** Changes the invoice `id`, or uploads a new one. */
export function useSaveInvoice(id?: string): UseMutationResult<unknown, Error, Saved> {
  const api = useApi();
  return useInvoiceChange(({ file, ...details }: Saved) =>
    id
      ? api('PATCH /api/billing/pro/invoices/:id', { params: { id }, body: details })
      : api('POST /api/billing/pro/invoices', { query: details, file: file ?? new Blob() }),
  );
}

export function useDeleteInvoice(): UseMutationResult<unknown, Error, string> {
  const api = useApi();
  return useInvoiceChange((id: string) =>
    api('DELETE /api/billing/pro/invoices/:id', { params: { id } }),
  );
}
